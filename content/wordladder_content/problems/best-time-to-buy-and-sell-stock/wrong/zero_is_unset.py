class Solution:
    def maxProfit(self, prices):
        lowest = best = 0
        for price in prices:
            if lowest == 0 or price < lowest:
                lowest = price
            best = max(best, price - lowest)
        return best
