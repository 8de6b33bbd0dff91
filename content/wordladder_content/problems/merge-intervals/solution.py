class Solution:
    def merge(self, intervals):
        merged = []  # @start
        intervals.sort(key=lambda pair: pair[0])  # @sort
        for i in range(len(intervals)):
            start, end = intervals[i]  # @next
            if not merged or start > merged[-1][1]:
                merged.append([start, end])  # @add
            else:
                merged[-1][1] = max(merged[-1][1], end)  # @extend
        return merged  # @done
