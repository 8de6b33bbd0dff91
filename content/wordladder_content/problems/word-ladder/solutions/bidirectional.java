class Solution {
    public int ladderLength(String beginWord, String endWord,
                            List<String> wordList) {
        Set<String> words = new HashSet<>(wordList); // @set
        if (!words.contains(endWord)) return 0; // @early
        Queue<String> front = new ArrayDeque<>(List.of(beginWord)); // @seed
        Queue<String> back = new ArrayDeque<>(List.of(endWord)); // @seed
        Set<String> seenFront = new HashSet<>(front); // @seed
        Set<String> seenBack = new HashSet<>(back); // @seed
        int level = 1; // @seed
        while (!front.isEmpty() && !back.isEmpty()) { // @level
            if (!Collections.disjoint(seenFront, back)) // @found
                return level; // @found
            boolean fromEnd = back.size() < front.size(); // @level
            Queue<String> queue = fromEnd ? back : front; // @level
            Set<String> seen = fromEnd ? seenBack : seenFront; // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                String word = queue.poll(); // @pop
                for (int i = 0; i < word.length(); i++) { // @try
                    char[] letters = word.toCharArray(); // @try
                    for (char c = 'a'; c <= 'z'; c++) { // @try
                        letters[i] = c; // @try
                        String next = new String(letters); // @try
                        if (words.contains(next) && !seen.contains(next)) { // @check
                            seen.add(next); // @enqueue
                            queue.add(next); // @enqueue
                        }
                    }
                }
            }
            level++; // @next
        }
        return 0; // @none
    }
}
