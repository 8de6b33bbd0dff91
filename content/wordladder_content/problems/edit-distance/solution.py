class Solution:
    def minDistance(self, word1, word2):
        m, n = len(word1), len(word2)
        dp = [[None] * (n + 1) for _ in range(m + 1)]  # @start
        dp[0] = list(range(n + 1))  # @inserts
        for i in range(1, m + 1):
            dp[i][0] = i  # @deletes
            for j in range(1, n + 1):
                if word1[i - 1] == word2[j - 1]:
                    dp[i][j] = dp[i - 1][j - 1]  # @match
                else:
                    replace = dp[i - 1][j - 1]
                    delete, insert = dp[i - 1][j], dp[i][j - 1]
                    best = min(replace, delete, insert)
                    dp[i][j] = 1 + best  # @edit
        return dp[m][n]  # @done
