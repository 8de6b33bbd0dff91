class Solution:
    def maxProfit(self, prices):
        return max(prices[j] - prices[i] for j in range(len(prices)) for i in range(j + 1))
