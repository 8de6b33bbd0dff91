import heapq


class Solution:
    def topKFrequent(self, nums, k):
        counts = {}  # @start
        for i in range(len(nums)):
            counts[nums[i]] = counts.get(nums[i], 0) + 1  # @count
        heap = []  # @heap
        for value, count in counts.items():
            heapq.heappush(heap, (count, value))  # @push
            if len(heap) > k:
                heapq.heappop(heap)  # @pop
        return [entry[1] for entry in heap]  # @done
