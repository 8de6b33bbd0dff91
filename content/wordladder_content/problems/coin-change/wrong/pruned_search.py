class Solution:
    def coinChange(self, coins, amount):
        coins.sort(reverse=True)
        best = amount + 1

        def search(i, rest, used):
            nonlocal best
            if rest == 0:
                best = min(best, used)
            elif i < len(coins):
                for count in range(rest // coins[i], -1, -1):
                    if used + count >= best:
                        break
                    search(i + 1, rest - count * coins[i], used + count)

        search(0, amount, 0)
        return best if best <= amount else -1
