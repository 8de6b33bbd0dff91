class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> blocked = new HashSet<>(Arrays.asList(deadends)); // @set
        if (blocked.contains("0000") || blocked.contains(target)) // @early
            return -1; // @early
        Queue<String> queue = new ArrayDeque<>(); // @seed
        queue.add("0000"); // @seed
        blocked.add("0000"); // @seed
        int level = 0; // @seed
        while (!queue.isEmpty()) { // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                String code = queue.poll(); // @pop
                if (code.equals(target)) // @test
                    return level; // @found
                char[] wheels = code.toCharArray(); // @save
                for (int i = 0; i < wheels.length; i++) { // @save
                    char original = wheels[i]; // @save
                    for (int turn : new int[] {1, 9}) { // @try
                        wheels[i] = (char) ('0' + (original - '0' + turn) % 10); // @try
                        String candidate = new String(wheels); // @try
                        if (!blocked.contains(candidate)) { // @check
                            blocked.add(candidate); // @enqueue
                            queue.add(candidate); // @enqueue
                        }
                    }
                    wheels[i] = original; // @restore
                }
            }
            level++; // @next
        }
        return -1; // @none
    }
}
