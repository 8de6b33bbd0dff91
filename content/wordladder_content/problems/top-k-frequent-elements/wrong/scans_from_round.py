class Solution:
    def topKFrequent(self, nums, k):
        counts = {}
        for num in nums:
            counts[num] = counts.get(num, 0) + 1
        values, result = list(counts), []
        for j in range(k):
            best = max(values[j:], key=counts.get)
            result.append(best)
            counts[best] = 0
        return result
