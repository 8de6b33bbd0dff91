func threeSum(nums []int) [][]int {
    result := [][]int{}
    sort.Ints(nums) // @sort
    for i := 0; i < len(nums)-2; i++ {
        if nums[i] > 0 {
            break // @stop
        }
        if i > 0 && nums[i] == nums[i-1] {
            continue // @same
        }
        left, right := i+1, len(nums)-1 // @fix
        for left < right {
            total := nums[i] + nums[left] + nums[right] // @sum
            if total < 0 {
                left++
            } else if total > 0 {
                right--
            } else {
                triplet := []int{nums[i], nums[left], nums[right]}
                result = append(result, triplet)
                left++ // @found
                for left < right && nums[left] == nums[left-1] {
                    left++ // @skip
                }
            }
        }
    }
    return result // @done
}
