var directions = [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}

func numIslands(grid [][]byte) int {
    m, n := len(grid), len(grid[0])
    islands := 0
    for i := range grid { // @scan
        for j := range grid[i] { // @scan
            if grid[i][j] != '1' { // @scan
                continue // @scan
            } // @scan
            islands++ // @seed
            grid[i][j] = '0' // @seed
            queue := [][2]int{{i, j}} // @seed
            for len(queue) > 0 { // @level
                row, col := queue[0][0], queue[0][1] // @pop
                queue = queue[1:] // @pop
                for _, d := range directions { // @try
                    r, c := row+d[0], col+d[1] // @try
                    inside := r >= 0 && r < m && c >= 0 && c < n // @check
                    if inside && grid[r][c] == '1' { // @check
                        grid[r][c] = '0' // @enqueue
                        queue = append(queue, [2]int{r, c}) // @enqueue
                    }
                }
            }
        }
    }
    return islands // @result
}
