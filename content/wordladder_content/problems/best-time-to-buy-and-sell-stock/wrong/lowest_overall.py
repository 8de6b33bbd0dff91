class Solution:
    def maxProfit(self, prices):
        buy = prices.index(min(prices))
        return max(prices[buy:]) - prices[buy]
