class Solution {
    public List<List<String>> findLadders(
            String beginWord, String endWord, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList); // @set
        if (!words.contains(endWord)) return List.of(); // @early
        Queue<String> queue = new ArrayDeque<>(); // @seed
        queue.add(beginWord); // @seed
        words.remove(beginWord); // @seed
        Map<String, List<String>> parents = new HashMap<>(); // @seed
        while (!queue.isEmpty()) { // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                String word = queue.poll(); // @pop
                if (word.equals(endWord)) // @test
                    return walkBack(word, parents); // @found
                char[] letters = word.toCharArray(); // @save
                for (int i = 0; i < letters.length; i++) { // @save
                    char original = letters[i]; // @save
                    for (char c = 'a'; c <= 'z'; c++) { // @try
                        if (c == original) continue; // @try
                        letters[i] = c; // @try
                        String candidate = new String(letters); // @try
                        if (words.contains(candidate)) { // @check
                            if (!parents.containsKey(candidate)) { // @enqueue
                                parents.put(candidate, new ArrayList<>()); // @enqueue
                                queue.add(candidate); // @enqueue
                            } // @enqueue
                            parents.get(candidate).add(word); // @parent
                        }
                    }
                    letters[i] = original; // @restore
                }
            }
            queue.forEach(words::remove); // @next
        }
        return List.of(); // @none
    }

    List<List<String>> walkBack(String word, Map<String, List<String>> parents) { // @walk
        List<List<String>> ladders = new ArrayList<>(); // @walk
        if (!parents.containsKey(word)) ladders.add(new ArrayList<>()); // @walk
        for (String parent : parents.getOrDefault(word, List.of())) // @walk
            ladders.addAll(walkBack(parent, parents)); // @walk
        for (List<String> ladder : ladders) ladder.add(word); // @walk
        return ladders; // @walk
    }
}
