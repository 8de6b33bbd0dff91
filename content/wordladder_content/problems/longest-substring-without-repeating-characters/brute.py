class Solution:
    def lengthOfLongestSubstring(self, s):
        parts = (s[i:j] for j in range(len(s) + 1) for i in range(j + 1))
        return max(len(part) for part in parts if len(set(part)) == len(part))
