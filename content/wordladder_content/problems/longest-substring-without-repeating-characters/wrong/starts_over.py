class Solution:
    def lengthOfLongestSubstring(self, s):
        left = best = 0
        window = set()
        for right, char in enumerate(s):
            if char in window:
                window.clear()
                left = right
            window.add(char)
            if right - left + 1 > best:
                best = right - left + 1
        return best
