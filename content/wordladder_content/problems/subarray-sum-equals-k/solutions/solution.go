func subarraySum(nums []int, k int) int {
    count, prefix := 0, 0
    seen := map[int]int{0: 1} // @start
    for _, value := range nums {
        prefix += value // @sum
        count += seen[prefix-k] // @count
        seen[prefix]++ // @save
    }
    return count // @done
}
