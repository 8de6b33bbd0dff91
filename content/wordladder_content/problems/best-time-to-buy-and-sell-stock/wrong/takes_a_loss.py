class Solution:
    def maxProfit(self, prices):
        lowest, profits = prices[0], []
        for price in prices[1:]:
            profits.append(price - lowest)
            lowest = min(lowest, price)
        return max(profits, default=0)
