function twoSum(nums: number[], target: number): number[] {
    const seen = new Map<number, number>(); // @start
    for (let i = 0; i < nums.length; i++) {
        const need = target - nums[i]; // @need
        if (seen.has(need)) {
            return [seen.get(need)!, i]; // @found
        }
        seen.set(nums[i], i); // @save
    }
    return [];
}
