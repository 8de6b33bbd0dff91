const DIRECTIONS = [[-1, 0], [0, -1], [0, 1], [1, 0]];

function orangesRotting(grid) {
  const m = grid.length, n = grid[0].length;
  const queue = []; // @seed
  let fresh = 0, minutes = 0; // @seed
  for (let row = 0; row < m; row++) { // @scan
    for (let col = 0; col < n; col++) { // @scan
      if (grid[row][col] === 1) fresh++; // @scan
      if (grid[row][col] === 2) queue.push([row, col]); // @seed
    }
  }
  while (queue.length > 0 && fresh > 0) { // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const [row, col] = queue.shift(); // @pop
      for (const [dr, dc] of DIRECTIONS) { // @try
        const r = row + dr, c = col + dc; // @try
        if (r < 0 || r >= m || c < 0 || c >= n) continue; // @check
        if (grid[r][c] === 1) { // @check
          grid[r][c] = 2; // @enqueue
          fresh--; // @enqueue
          queue.push([r, c]); // @enqueue
        }
      }
    }
    minutes++; // @next
  }
  return fresh > 0 ? -1 : minutes; // @result
}
