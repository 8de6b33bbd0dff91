func maxProfit(prices []int) int {
    best := 0
    buy := 0 // @start
    for day := 1; day < len(prices); day++ {
        profit := prices[day] - prices[buy] // @profit
        if profit < 0 {
            buy = day // @cheaper
        } else if profit > best {
            best = profit // @better
        }
    }
    return best // @done
}
