function threeSum(nums) {
    const result = [];
    nums.sort((a, b) => a - b); // @sort
    for (let i = 0; i < nums.length - 2; i++) {
        if (nums[i] > 0) {
            break; // @stop
        }
        if (i > 0 && nums[i] === nums[i - 1]) {
            continue; // @same
        }
        let left = i + 1;
        let right = nums.length - 1; // @fix
        while (left < right) {
            const total = nums[i] + nums[left] + nums[right]; // @sum
            if (total < 0) {
                left++;
            } else if (total > 0) {
                right--;
            } else {
                result.push([nums[i], nums[left], nums[right]]);
                left++; // @found
                while (left < right && nums[left] === nums[left - 1]) {
                    left++; // @skip
                }
            }
        }
    }
    return result; // @done
}
