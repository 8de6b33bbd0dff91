class Solution:
    def search(self, nums, target):
        left, right = 0, len(nums) - 1  # @start
        while left <= right:
            mid = (left + right) // 2  # @middle
            if nums[mid] == target:
                return mid  # @found
            if nums[left] <= nums[mid]:
                if nums[left] <= target < nums[mid]:
                    right = mid - 1  # @inleft
                else:
                    left = mid + 1  # @notleft
            elif nums[mid] < target <= nums[right]:
                left = mid + 1  # @inright
            else:
                right = mid - 1  # @notright
        return -1  # @missing
