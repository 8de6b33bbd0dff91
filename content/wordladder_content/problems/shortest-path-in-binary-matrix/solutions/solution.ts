const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1],
                    [0, 1], [1, -1], [1, 0], [1, 1]];

function shortestPathBinaryMatrix(grid: number[][]): number {
  const n = grid.length;
  if (grid[0][0] === 1 || grid[n - 1][n - 1] === 1) return -1; // @early
  const queue = [[0, 0]]; // @seed
  grid[0][0] = 1; // @seed
  let level = 1; // @seed
  while (queue.length > 0) { // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const [row, col] = queue.shift()!; // @pop
      if (row === n - 1 && col === n - 1) // @test
        return level; // @found
      for (const [dr, dc] of DIRECTIONS) { // @try
        const r = row + dr, c = col + dc; // @try
        if (r < 0 || r >= n || c < 0 || c >= n) continue; // @check
        if (grid[r][c] === 0) { // @check
          grid[r][c] = 1; // @enqueue
          queue.push([r, c]); // @enqueue
        }
      }
    }
    level++; // @next
  }
  return -1; // @none
}
