class Solution {
    public int subarraySum(int[] nums, int k) {
        int count = 0, prefix = 0;
        Map<Integer, Integer> seen = new HashMap<>();
        seen.put(0, 1); // @start
        for (int value : nums) {
            prefix += value; // @sum
            count += seen.getOrDefault(prefix - k, 0); // @count
            seen.merge(prefix, 1, Integer::sum); // @save
        }
        return count; // @done
    }
}
