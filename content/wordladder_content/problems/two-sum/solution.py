class Solution:
    def twoSum(self, nums, target):
        seen = {}  # @start
        for i, value in enumerate(nums):
            need = target - value  # @need
            if need in seen:
                return [seen[need], i]  # @found
            seen[value] = i  # @save
        return []
