class Solution:
    def subarraySum(self, nums, k):
        count = prefix = 0
        seen = {0: 1}
        for value in nums:
            prefix += value
            count += seen.get(prefix - k, 0)
            seen[prefix] = 1
        return count
