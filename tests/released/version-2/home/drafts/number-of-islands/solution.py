from collections import deque

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


class Solution:
    def numIslands(self, grid):
        m, n = len(grid), len(grid[0])
        islands = 0
        for i in range(m):
            for j in range(n):
                if grid[i][j] != "1":
                    continue
                islands += 1
                grid[i][j] = "0"
                queue = deque([(i, j)])
                while queue:
                    row, col = queue.popleft()
                    for dr, dc in DIRECTIONS:
                        r, c = row + dr, col + dc
                        inside = 0 <= r < m and 0 <= c < n
                        if inside and grid[r][c] == "1":
                            grid[r][c] = "0"
                            queue.append((r, c))
        return islands
