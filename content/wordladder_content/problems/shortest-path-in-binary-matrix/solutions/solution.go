var directions = [][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
    {0, 1}, {1, -1}, {1, 0}, {1, 1}}

func shortestPathBinaryMatrix(grid [][]int) int {
    n := len(grid)
    if grid[0][0] == 1 || grid[n-1][n-1] == 1 { // @early
        return -1 // @early
    } // @early
    queue := [][2]int{{0, 0}} // @seed
    grid[0][0] = 1 // @seed
    level := 1 // @seed
    for len(queue) > 0 { // @level
        for size := len(queue); size > 0; size-- { // @level
            row, col := queue[0][0], queue[0][1] // @pop
            queue = queue[1:] // @pop
            if row == n-1 && col == n-1 { // @test
                return level // @found
            }
            for _, d := range directions { // @try
                r, c := row+d[0], col+d[1] // @try
                inside := r >= 0 && r < n && c >= 0 && c < n // @check
                if inside && grid[r][c] == 0 { // @check
                    grid[r][c] = 1 // @enqueue
                    queue = append(queue, [2]int{r, c}) // @enqueue
                }
            }
        }
        level++ // @next
    }
    return -1 // @none
}
