class Solution:
    def merge(self, intervals):
        apart = []
        for start, end in intervals:
            touched = [pair for pair in apart if pair[0] <= end and start <= pair[1]]
            apart = [pair for pair in apart if pair not in touched]
            points = [start, end, *(point for pair in touched for point in pair)]
            apart.append([min(points), max(points)])
        return apart
