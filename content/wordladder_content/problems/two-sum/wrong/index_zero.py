class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for i, value in enumerate(nums):
            if seen.get(target - value):
                return [seen[target - value], i]
            seen[value] = i
        return []
