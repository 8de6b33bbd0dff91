function maxProfit(prices) {
    let best = 0;
    let buy = 0; // @start
    for (let day = 1; day < prices.length; day++) {
        const profit = prices[day] - prices[buy]; // @profit
        if (profit < 0) {
            buy = day; // @cheaper
        } else if (profit > best) {
            best = profit; // @better
        }
    }
    return best; // @done
}
