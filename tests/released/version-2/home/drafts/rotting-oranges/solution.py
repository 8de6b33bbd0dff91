# open grid attempt
class Solution:
    def orangesRotting(self, grid):
        return -1
