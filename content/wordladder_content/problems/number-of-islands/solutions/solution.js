const DIRECTIONS = [[-1, 0], [0, -1], [0, 1], [1, 0]];

function numIslands(grid) {
  const m = grid.length, n = grid[0].length;
  let islands = 0;
  for (let i = 0; i < m; i++) { // @scan
    for (let j = 0; j < n; j++) { // @scan
      if (grid[i][j] !== "1") continue; // @scan
      islands++; // @seed
      grid[i][j] = "0"; // @seed
      const queue = [[i, j]]; // @seed
      while (queue.length > 0) { // @level
        const [row, col] = queue.shift(); // @pop
        for (const [dr, dc] of DIRECTIONS) { // @try
          const r = row + dr, c = col + dc; // @try
          if (r < 0 || r >= m || c < 0 || c >= n) continue; // @check
          if (grid[r][c] === "1") { // @check
            grid[r][c] = "0"; // @enqueue
            queue.push([r, c]); // @enqueue
          }
        }
      }
    }
  }
  return islands; // @result
}
