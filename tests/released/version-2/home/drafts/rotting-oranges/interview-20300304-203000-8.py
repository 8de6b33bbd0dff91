from collections import deque

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


class Solution:
    def orangesRotting(self, grid):
        m, n = len(grid), len(grid[0])
        queue = deque()
        fresh = minutes = 0
        for row in range(m):
            for col in range(n):
                if grid[row][col] == 1:
                    fresh += 1
                elif grid[row][col] == 2:
                    queue.append((row, col))
        while queue and fresh:
            for _ in range(len(queue)):
                row, col = queue.popleft()
                for dr, dc in DIRECTIONS:
                    r, c = row + dr, col + dc
                    inside = 0 <= r < m and 0 <= c < n
                    if inside and grid[r][c] == 1:
                        grid[r][c] = 2
                        fresh -= 1
                        queue.append((r, c))
            minutes += 1
        return -1 if fresh else minutes
