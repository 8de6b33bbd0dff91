from collections import deque

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


class Solution:
    def orangesRotting(self, grid):
        m, n = len(grid), len(grid[0])
        queue = deque()  # @seed
        fresh = minutes = 0  # @seed
        for row in range(m):  # @scan
            for col in range(n):  # @scan
                if grid[row][col] == 1:  # @scan
                    fresh += 1  # @scan
                elif grid[row][col] == 2:  # @seed
                    queue.append((row, col))  # @seed
        while queue and fresh:  # @level
            for _ in range(len(queue)):  # @level
                row, col = queue.popleft()  # @pop
                for dr, dc in DIRECTIONS:  # @try
                    r, c = row + dr, col + dc  # @try
                    inside = 0 <= r < m and 0 <= c < n  # @check
                    if inside and grid[r][c] == 1:  # @check
                        grid[r][c] = 2  # @enqueue
                        fresh -= 1  # @enqueue
                        queue.append((r, c))  # @enqueue
            minutes += 1  # @next
        return -1 if fresh else minutes  # @result
