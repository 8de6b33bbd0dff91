from collections import deque

DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] == 1 or grid[n - 1][n - 1] == 1:  # @early
            return -1  # @early
        queue = deque([(0, 0)])  # @seed
        grid[0][0] = 1  # @seed
        level = 1  # @seed
        while queue:  # @level
            for _ in range(len(queue)):  # @level
                row, col = queue.popleft()  # @pop
                if row == n - 1 and col == n - 1:  # @test
                    return level  # @found
                for dr, dc in DIRECTIONS:  # @try
                    r, c = row + dr, col + dc  # @try
                    inside = 0 <= r < n and 0 <= c < n  # @check
                    if inside and grid[r][c] == 0:  # @check
                        grid[r][c] = 1  # @enqueue
                        queue.append((r, c))  # @enqueue
            level += 1  # @next
        return -1  # @none
