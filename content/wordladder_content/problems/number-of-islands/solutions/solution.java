class Solution {
    static final int[][] DIRECTIONS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    public int numIslands(char[][] grid) {
        int m = grid.length, n = grid[0].length;
        int islands = 0;
        for (int i = 0; i < m; i++) { // @scan
            for (int j = 0; j < n; j++) { // @scan
                if (grid[i][j] != '1') continue; // @scan
                islands++; // @seed
                grid[i][j] = '0'; // @seed
                Queue<int[]> queue = new ArrayDeque<>(); // @seed
                queue.add(new int[] {i, j}); // @seed
                while (!queue.isEmpty()) { // @level
                    int[] cell = queue.poll(); // @pop
                    for (int[] d : DIRECTIONS) { // @try
                        int r = cell[0] + d[0], c = cell[1] + d[1]; // @try
                        if (r < 0 || r >= m || c < 0 || c >= n) continue; // @check
                        if (grid[r][c] == '1') { // @check
                            grid[r][c] = '0'; // @enqueue
                            queue.add(new int[] {r, c}); // @enqueue
                        }
                    }
                }
            }
        }
        return islands; // @result
    }
}
