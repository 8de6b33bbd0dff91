func lengthOfLongestSubstring(s string) int {
    left, best := 0, 0
    window := map[byte]bool{} // @start
    for right := 0; right < len(s); right++ {
        for window[s[right]] {
            delete(window, s[left])
            left++ // @shrink
        }
        window[s[right]] = true // @grow
        if right-left+1 > best {
            best = right - left + 1 // @better
        }
    }
    return best // @done
}
