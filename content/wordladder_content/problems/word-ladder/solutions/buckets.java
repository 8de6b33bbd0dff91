class Solution {
    public int ladderLength(String beginWord, String endWord,
                            List<String> wordList) {
        if (!wordList.contains(endWord)) return 0; // @early
        Map<String, List<String>> buckets = new HashMap<>(); // @set
        for (String word : wordList) { // @set
            for (int i = 0; i < word.length(); i++) { // @set
                String pattern = patternOf(word, i); // @set
                buckets.putIfAbsent(pattern, new ArrayList<>()); // @set
                buckets.get(pattern).add(word); // @set
            } // @set
        } // @set
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord)); // @seed
        Set<String> visited = new HashSet<>(queue); // @seed
        int level = 1; // @seed
        while (!queue.isEmpty()) { // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                String word = queue.poll(); // @pop
                if (word.equals(endWord)) // @test
                    return level; // @found
                for (int i = 0; i < word.length(); i++) { // @try
                    var bucket = buckets.remove(patternOf(word, i)); // @try
                    if (bucket == null) continue; // @try
                    for (String candidate : bucket) { // @try
                        if (!visited.contains(candidate)) { // @check
                            visited.add(candidate); // @enqueue
                            queue.add(candidate); // @enqueue
                        }
                    }
                }
            }
            level++; // @next
        }
        return 0; // @none
    }

    private String patternOf(String word, int i) {
        return word.substring(0, i) + "*" + word.substring(i + 1);
    }
}
