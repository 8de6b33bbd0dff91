class Solution {
    static final int[][] DIRECTIONS = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                       {0, 1}, {1, -1}, {1, 0}, {1, 1}};

    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1 || grid[n - 1][n - 1] == 1) return -1; // @early
        Queue<int[]> queue = new ArrayDeque<>(); // @seed
        queue.add(new int[] {0, 0}); // @seed
        grid[0][0] = 1; // @seed
        int level = 1; // @seed
        while (!queue.isEmpty()) { // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                int[] cell = queue.poll(); // @pop
                if (cell[0] == n - 1 && cell[1] == n - 1) // @test
                    return level; // @found
                for (int[] d : DIRECTIONS) { // @try
                    int r = cell[0] + d[0], c = cell[1] + d[1]; // @try
                    if (r < 0 || r >= n || c < 0 || c >= n) continue; // @check
                    if (grid[r][c] == 0) { // @check
                        grid[r][c] = 1; // @enqueue
                        queue.add(new int[] {r, c}); // @enqueue
                    }
                }
            }
            level++; // @next
        }
        return -1; // @none
    }
}
