# open order attempt
class Solution:
    def alienOrder(self, words):
        return ""
