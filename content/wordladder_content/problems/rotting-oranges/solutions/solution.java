class Solution {
    static final int[][] DIRECTIONS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    public int orangesRotting(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        Queue<int[]> queue = new ArrayDeque<>(); // @seed
        int fresh = 0, minutes = 0; // @seed
        for (int row = 0; row < m; row++) { // @scan
            for (int col = 0; col < n; col++) { // @scan
                if (grid[row][col] == 1) fresh++; // @scan
                if (grid[row][col] == 2) queue.add(new int[] {row, col}); // @seed
            }
        }
        while (!queue.isEmpty() && fresh > 0) { // @level
            for (int size = queue.size(); size > 0; size--) { // @level
                int[] cell = queue.poll(); // @pop
                for (int[] d : DIRECTIONS) { // @try
                    int r = cell[0] + d[0], c = cell[1] + d[1]; // @try
                    if (r < 0 || r >= m || c < 0 || c >= n) continue; // @check
                    if (grid[r][c] == 1) { // @check
                        grid[r][c] = 2; // @enqueue
                        fresh--; // @enqueue
                        queue.add(new int[] {r, c}); // @enqueue
                    }
                }
            }
            minutes++; // @next
        }
        return fresh > 0 ? -1 : minutes; // @result
    }
}
