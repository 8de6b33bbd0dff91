function lengthOfLongestSubstring(s) {
    let left = 0;
    let best = 0;
    const window = new Set(); // @start
    for (let right = 0; right < s.length; right++) {
        while (window.has(s[right])) {
            window.delete(s[left]);
            left++; // @shrink
        }
        window.add(s[right]); // @grow
        best = Math.max(best, right - left + 1); // @better
    }
    return best; // @done
}
