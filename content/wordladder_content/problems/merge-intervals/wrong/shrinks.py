class Solution:
    def merge(self, intervals):
        merged = []
        intervals.sort(key=lambda pair: pair[0])
        for i in range(len(intervals)):
            start, end = intervals[i]
            if not merged or start > merged[-1][1]:
                merged.append([start, end])
            else:
                merged[-1][1] = end
        return merged
