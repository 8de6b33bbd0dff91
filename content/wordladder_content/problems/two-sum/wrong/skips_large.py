class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for i, value in enumerate(nums):
            if value > target:
                continue
            if target - value in seen:
                return [seen[target - value], i]
            seen[value] = i
        return []
