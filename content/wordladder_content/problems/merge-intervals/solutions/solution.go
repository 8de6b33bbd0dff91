func merge(intervals [][]int) [][]int {
    merged := [][]int{} // @start
    sort.Slice(intervals, func(a, b int) bool { // @sort
        return intervals[a][0] < intervals[b][0]
    })
    for _, pair := range intervals {
        start, end := pair[0], pair[1] // @next
        last := len(merged) - 1
        if last < 0 || start > merged[last][1] {
            merged = append(merged, []int{start, end}) // @add
        } else if end > merged[last][1] {
            merged[last][1] = end // @extend
        }
    }
    return merged // @done
}
