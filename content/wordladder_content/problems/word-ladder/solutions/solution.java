class Solution {
    public int ladderLength(String beginWord, String endWord,
                            List<String> wordList) {
        Set<String> words = new HashSet<>(wordList); // @set
        if (!words.contains(endWord)) return 0; // @early
        Queue<String> queue = new ArrayDeque<>(); // @seed
        queue.add(beginWord); // @seed
        words.remove(beginWord); // @seed
        int level = 1; // @seed
        while (!queue.isEmpty()) { // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                String word = queue.poll(); // @pop
                if (word.equals(endWord)) // @test
                    return level; // @found
                char[] letters = word.toCharArray(); // @save
                for (int i = 0; i < letters.length; i++) { // @save
                    char original = letters[i]; // @save
                    for (char c = 'a'; c <= 'z'; c++) { // @try
                        if (c == original) continue; // @try
                        letters[i] = c; // @try
                        String candidate = new String(letters); // @try
                        if (words.contains(candidate)) { // @check
                            words.remove(candidate); // @enqueue
                            queue.add(candidate); // @enqueue
                        }
                    }
                    letters[i] = original; // @restore
                }
            }
            level++; // @next
        }
        return 0; // @none
    }
}
