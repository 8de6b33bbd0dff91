func coinChange(coins []int, amount int) int {
    impossible := amount + 1
    fewest := make([]int, amount+1) // @start
    for total := 1; total <= amount; total++ {
        best := impossible
        for _, coin := range coins {
            if coin <= total && fewest[total-coin]+1 < best {
                best = fewest[total-coin] + 1 // @try
            }
        }
        fewest[total] = best // @save
    }
    if fewest[amount] == impossible {
        return -1 // @none
    }
    return fewest[amount] // @done
}
