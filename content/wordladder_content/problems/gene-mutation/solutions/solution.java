class Solution {
    public int minMutation(String startGene, String endGene,
                           String[] bank) {
        Set<String> genes = new HashSet<>(List.of(bank)); // @set
        if (!genes.contains(endGene)) return -1; // @early
        Queue<String> queue = new ArrayDeque<>(); // @seed
        queue.add(startGene); // @seed
        genes.remove(startGene); // @seed
        int level = 0; // @seed
        while (!queue.isEmpty()) { // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                String gene = queue.poll(); // @pop
                if (gene.equals(endGene)) // @test
                    return level; // @found
                char[] letters = gene.toCharArray(); // @save
                for (int i = 0; i < letters.length; i++) { // @save
                    char original = letters[i]; // @save
                    for (char c : "ACGT".toCharArray()) { // @try
                        if (c == original) continue; // @try
                        letters[i] = c; // @try
                        String candidate = new String(letters); // @try
                        if (genes.contains(candidate)) { // @check
                            genes.remove(candidate); // @enqueue
                            queue.add(candidate); // @enqueue
                        }
                    }
                    letters[i] = original; // @restore
                }
            }
            level++; // @next
        }
        return -1; // @none
    }
}
