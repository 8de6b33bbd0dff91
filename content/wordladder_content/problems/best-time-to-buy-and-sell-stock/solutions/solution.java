class Solution {
    public int maxProfit(int[] prices) {
        int best = 0;
        int buy = 0; // @start
        for (int day = 1; day < prices.length; day++) {
            int profit = prices[day] - prices[buy]; // @profit
            if (profit < 0) {
                buy = day; // @cheaper
            } else if (profit > best) {
                best = profit; // @better
            }
        }
        return best; // @done
    }
}
