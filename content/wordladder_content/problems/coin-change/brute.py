class Solution:
    def coinChange(self, coins, amount):
        sums, count = {0}, 0
        while sums:
            if amount in sums:
                return count
            sums = {total + coin for total in sums for coin in coins if total + coin <= amount}
            count += 1
        return -1
