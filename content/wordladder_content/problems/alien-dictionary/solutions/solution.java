class Solution {
    public String alienOrder(String[] words) {
        var graph = // @letters
            new LinkedHashMap<Character, Set<Character>>(); // @letters
        for (String word : words) // @letters
            for (char c : word.toCharArray()) // @letters
                graph.putIfAbsent(c, new LinkedHashSet<>()); // @letters
        int[] indegree = new int[26]; // @letters
        for (int i = 1; i < words.length; i++) { // @build
            String first = words[i - 1], second = words[i]; // @build
            if (second.startsWith(first)) continue; // @build
            if (first.startsWith(second)) return ""; // @early
            int j = 0; // @build
            while (first.charAt(j) == second.charAt(j)) j++; // @build
            char a = first.charAt(j), b = second.charAt(j); // @build
            if (graph.get(a).add(b)) indegree[b - 'a']++; // @build
        }
        Queue<Character> queue = new ArrayDeque<>(); // @seed
        for (char c : graph.keySet()) // @seed
            if (indegree[c - 'a'] == 0) queue.add(c); // @seed
        StringBuilder order = new StringBuilder(); // @seed
        while (!queue.isEmpty()) { // @level
            char letter = queue.poll(); // @pop
            order.append(letter); // @pop
            for (char later : graph.get(letter)) { // @check
                indegree[later - 'a']--; // @check
                if (indegree[later - 'a'] == 0) // @check
                    queue.add(later); // @enqueue
            }
        }
        if (order.length() < graph.size()) return ""; // @result
        return order.toString(); // @result
    }
}
