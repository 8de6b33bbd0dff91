func twoSum(nums []int, target int) []int {
    seen := map[int]int{} // @start
    for i, value := range nums {
        need := target - value // @need
        if j, ok := seen[need]; ok {
            return []int{j, i} // @found
        }
        seen[value] = i // @save
    }
    return nil
}
