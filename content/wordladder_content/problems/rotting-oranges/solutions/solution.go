var directions = [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}

func orangesRotting(grid [][]int) int {
    m, n := len(grid), len(grid[0])
    queue := [][2]int{} // @seed
    fresh, minutes := 0, 0 // @seed
    for row := range grid { // @scan
        for col := range grid[row] { // @scan
            if grid[row][col] == 1 { // @scan
                fresh++ // @scan
            } else if grid[row][col] == 2 { // @seed
                queue = append(queue, [2]int{row, col}) // @seed
            }
        }
    }
    for len(queue) > 0 && fresh > 0 { // @level
        for size := len(queue); size > 0; size-- { // @level
            row, col := queue[0][0], queue[0][1] // @pop
            queue = queue[1:] // @pop
            for _, d := range directions { // @try
                r, c := row+d[0], col+d[1] // @try
                inside := r >= 0 && r < m && c >= 0 && c < n // @check
                if inside && grid[r][c] == 1 { // @check
                    grid[r][c] = 2 // @enqueue
                    fresh-- // @enqueue
                    queue = append(queue, [2]int{r, c}) // @enqueue
                }
            }
        }
        minutes++ // @next
    }
    if fresh > 0 { // @result
        return -1 // @result
    } // @result
    return minutes // @result
}
