class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        List<List<Integer>> result = new ArrayList<>();
        int n = nums.length;
        Arrays.sort(nums); // @sort
        for (int i = 0; i < n - 2; i++) {
            if (nums[i] > 0) {
                break; // @stop
            }
            if (i > 0 && nums[i] == nums[i - 1]) {
                continue; // @same
            }
            int left = i + 1, right = n - 1; // @fix
            while (left < right) {
                int total = nums[i] + nums[left] + nums[right]; // @sum
                if (total < 0) {
                    left++;
                } else if (total > 0) {
                    right--;
                } else {
                    int middle = nums[left];
                    result.add(List.of(nums[i], middle, nums[right]));
                    left++; // @found
                    while (left < right && nums[left] == middle) {
                        left++; // @skip
                    }
                }
            }
        }
        return result; // @done
    }
}
