class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> graph = new ArrayList<>(); // @build
        for (int i = 0; i < numCourses; i++) // @build
            graph.add(new ArrayList<>()); // @build
        int[] indegree = new int[numCourses]; // @build
        for (int[] pair : prerequisites) { // @build
            graph.get(pair[1]).add(pair[0]); // @build
            indegree[pair[0]]++; // @build
        } // @build
        Queue<Integer> queue = new ArrayDeque<>(); // @seed
        for (int course = 0; course < numCourses; course++) // @seed
            if (indegree[course] == 0) queue.add(course); // @seed
        int[] order = new int[numCourses]; // @seed
        int taken = 0; // @seed
        while (!queue.isEmpty()) { // @level
            int course = queue.poll(); // @pop
            order[taken++] = course; // @pop
            for (int later : graph.get(course)) { // @check
                indegree[later]--; // @check
                if (indegree[later] == 0) // @check
                    queue.add(later); // @enqueue
            }
        }
        return taken == numCourses ? order : new int[0]; // @result
    }
}
