function coinChange(coins, amount) {
    const impossible = amount + 1;
    const fewest = new Array(amount + 1).fill(0); // @start
    for (let total = 1; total <= amount; total++) {
        let best = impossible;
        for (const coin of coins) {
            if (coin <= total) {
                best = Math.min(best, fewest[total - coin] + 1); // @try
            }
        }
        fewest[total] = best; // @save
    }
    if (fewest[amount] === impossible) {
        return -1; // @none
    }
    return fewest[amount]; // @done
}
