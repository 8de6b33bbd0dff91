class Solution:
    def subarraySum(self, nums, k):
        count = prefix = 0
        seen = {0: 1}
        for value in nums:
            prefix += value
            seen[prefix] = seen.get(prefix, 0) + 1
            count += seen.get(prefix - k, 0)
        return count
