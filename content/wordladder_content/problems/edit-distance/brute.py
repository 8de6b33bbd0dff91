from functools import cache


class Solution:
    def minDistance(self, word1, word2):
        @cache
        def edits(a, b):
            if not a or not b:
                return len(a) + len(b)
            paired = edits(a[1:], b[1:]) + (a[0] != b[0])
            return min(paired, edits(a[1:], b) + 1, edits(a, b[1:]) + 1)

        return edits(word1, word2)
