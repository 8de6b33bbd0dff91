class Solution:
    def subarraySum(self, nums, k):
        count = prefix = 0
        seen = {}
        for value in nums:
            prefix += value
            count += seen.get(prefix - k, 0)
            seen[prefix] = seen.get(prefix, 0) + 1
        return count
