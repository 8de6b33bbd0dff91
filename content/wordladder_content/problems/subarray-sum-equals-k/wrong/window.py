class Solution:
    def subarraySum(self, nums, k):
        count = total = left = 0
        for right, value in enumerate(nums):
            total += value
            while total > k and left < right:
                total -= nums[left]
                left += 1
            count += total == k
        return count
