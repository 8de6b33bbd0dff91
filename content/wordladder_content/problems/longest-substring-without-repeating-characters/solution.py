class Solution:
    def lengthOfLongestSubstring(self, s):
        left = best = 0
        window = set()  # @start
        for right, char in enumerate(s):
            while char in window:
                window.remove(s[left])
                left += 1  # @shrink
            window.add(char)  # @grow
            if right - left + 1 > best:
                best = right - left + 1  # @better
        return best  # @done
