from collections import deque

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


class Solution:
    def numIslands(self, grid):
        m, n = len(grid), len(grid[0])
        islands = 0
        for i in range(m):  # @scan
            for j in range(n):  # @scan
                if grid[i][j] != "1":  # @scan
                    continue  # @scan
                islands += 1  # @seed
                grid[i][j] = "0"  # @seed
                queue = deque([(i, j)])  # @seed
                while queue:  # @level
                    row, col = queue.popleft()  # @pop
                    for dr, dc in DIRECTIONS:  # @try
                        r, c = row + dr, col + dc  # @try
                        inside = 0 <= r < m and 0 <= c < n  # @check
                        if inside and grid[r][c] == "1":  # @check
                            grid[r][c] = "0"  # @enqueue
                            queue.append((r, c))  # @enqueue
        return islands  # @result
