class Solution:
    def topKFrequent(self, nums, k):
        return sorted(set(nums), key=nums.count)[-k:]
