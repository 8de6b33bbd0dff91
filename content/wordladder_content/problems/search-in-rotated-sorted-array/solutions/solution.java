class Solution {
    public int search(int[] nums, int target) {
        int left = 0, right = nums.length - 1; // @start
        while (left <= right) {
            int mid = left + (right - left) / 2; // @middle
            if (nums[mid] == target) {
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
}
