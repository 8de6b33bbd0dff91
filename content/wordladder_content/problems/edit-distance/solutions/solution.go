func minDistance(word1 string, word2 string) int {
    m, n := len(word1), len(word2)
    dp := make([][]int, m+1) // @start
    for i := range dp {
        dp[i] = make([]int, n+1)
    }
    for j := 0; j <= n; j++ {
        dp[0][j] = j // @inserts
    }
    for i := 1; i <= m; i++ {
        dp[i][0] = i // @deletes
        for j := 1; j <= n; j++ {
            if word1[i-1] == word2[j-1] {
                dp[i][j] = dp[i-1][j-1] // @match
            } else {
                best := smaller(dp[i-1][j], dp[i][j-1])
                dp[i][j] = 1 + smaller(best, dp[i-1][j-1]) // @edit
            }
        }
    }
    return dp[m][n] // @done
}

func smaller(a, b int) int {
    if a < b {
        return a
    }
    return b
}
