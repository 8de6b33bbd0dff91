function search(nums: number[], target: number): number {
    let left = 0, right = nums.length - 1; // @start
    while (left <= right) {
        const mid = Math.floor((left + right) / 2); // @middle
        if (nums[mid] === target) {
            return mid; // @found
        }
        if (nums[left] <= nums[mid]) {
            if (nums[left] <= target && target < nums[mid]) {
                right = mid - 1; // @inleft
            } else {
                left = mid + 1; // @notleft
            }
        } else if (nums[mid] < target && target <= nums[right]) {
            left = mid + 1; // @inright
        } else {
            right = mid - 1; // @notright
        }
    }
    return -1; // @missing
}
