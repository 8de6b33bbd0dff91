class Solution:
    def coinChange(self, coins, amount):
        impossible = amount + 1
        fewest = [0] + [impossible] * amount  # @start
        for total in range(1, amount + 1):
            best = impossible
            for coin in coins:
                if coin <= total:
                    best = min(best, fewest[total - coin] + 1)  # @try
            fewest[total] = best  # @save
        if fewest[amount] == impossible:
            return -1  # @none
        return fewest[amount]  # @done
