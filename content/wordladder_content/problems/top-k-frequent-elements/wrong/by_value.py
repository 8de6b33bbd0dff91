import heapq


class Solution:
    def topKFrequent(self, nums, k):
        counts = {}
        for num in nums:
            counts[num] = counts.get(num, 0) + 1
        heap = []
        for value, count in counts.items():
            heapq.heappush(heap, (value, count))
            if len(heap) > k:
                heapq.heappop(heap)
        return [value for value, _ in heap]
