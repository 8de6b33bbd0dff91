class Solution:
    def subarraySum(self, nums, k):
        count = prefix = 0
        seen = {0: 1}  # @start
        for i in range(len(nums)):
            prefix += nums[i]  # @sum
            count += seen.get(prefix - k, 0)  # @count
            seen[prefix] = seen.get(prefix, 0) + 1  # @save
        return count  # @done
