class Solution:
    def subarraySum(self, nums, k):
        return sum(sum(nums[i:j]) == k for j in range(len(nums) + 1) for i in range(j))
