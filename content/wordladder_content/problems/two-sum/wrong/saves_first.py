class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for i, value in enumerate(nums):
            seen[value] = i
            if target - value in seen:
                return [seen[target - value], i]
        return []
