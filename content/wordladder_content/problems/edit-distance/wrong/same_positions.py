class Solution:
    def minDistance(self, word1, word2):
        shared = min(len(word1), len(word2))
        different = sum(word1[i] != word2[i] for i in range(shared))
        return different + abs(len(word1) - len(word2))
