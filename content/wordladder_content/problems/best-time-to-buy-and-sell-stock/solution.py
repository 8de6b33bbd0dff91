class Solution:
    def maxProfit(self, prices):
        best = 0
        buy = 0  # @start
        for day in range(1, len(prices)):
            profit = prices[day] - prices[buy]  # @profit
            if profit < 0:
                buy = day  # @cheaper
            elif profit > best:
                best = profit  # @better
        return best  # @done
