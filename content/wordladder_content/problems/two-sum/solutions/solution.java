class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> seen = new HashMap<>(); // @start
        for (int i = 0; i < nums.length; i++) {
            int need = target - nums[i]; // @need
            if (seen.containsKey(need)) {
                return new int[] {seen.get(need), i}; // @found
            }
            seen.put(nums[i], i); // @save
        }
        return new int[0];
    }
}
