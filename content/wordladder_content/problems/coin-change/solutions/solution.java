class Solution {
    public int coinChange(int[] coins, int amount) {
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1]; // @start
        for (int total = 1; total <= amount; total++) {
            int best = impossible;
            for (int coin : coins) {
                if (coin <= total) {
                    int count = fewest[total - coin] + 1;
                    best = Math.min(best, count); // @try
                }
            }
            fewest[total] = best; // @save
        }
        if (fewest[amount] == impossible) {
            return -1; // @none
        }
        return fewest[amount]; // @done
    }
}
