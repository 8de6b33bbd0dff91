function subarraySum(nums, k) {
    let count = 0;
    let prefix = 0;
    const seen = new Map([[0, 1]]); // @start
    for (const value of nums) {
        prefix += value; // @sum
        count += seen.get(prefix - k) ?? 0; // @count
        seen.set(prefix, (seen.get(prefix) ?? 0) + 1); // @save
    }
    return count; // @done
}
