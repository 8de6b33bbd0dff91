class Solution:
    def coinChange(self, coins, amount):
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for total in range(1, amount + 1):
            best = impossible
            for coin in coins:
                if coin < total:
                    best = min(best, fewest[total - coin] + 1)
            fewest[total] = best
        if fewest[amount] == impossible:
            return -1
        return fewest[amount]
