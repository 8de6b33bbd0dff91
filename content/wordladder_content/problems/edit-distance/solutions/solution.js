function minDistance(word1, word2) {
    const m = word1.length, n = word2.length;
    const row = () => new Array(n + 1).fill(0);
    const dp = Array.from({ length: m + 1 }, row); // @start
    for (let j = 0; j <= n; j++) {
        dp[0][j] = j; // @inserts
    }
    for (let i = 1; i <= m; i++) {
        dp[i][0] = i; // @deletes
        for (let j = 1; j <= n; j++) {
            if (word1[i - 1] === word2[j - 1]) {
                dp[i][j] = dp[i - 1][j - 1]; // @match
            } else {
                const replace = dp[i - 1][j - 1];
                const remove = dp[i - 1][j], insert = dp[i][j - 1];
                const best = Math.min(replace, remove, insert);
                dp[i][j] = 1 + best; // @edit
            }
        }
    }
    return dp[m][n]; // @done
}
