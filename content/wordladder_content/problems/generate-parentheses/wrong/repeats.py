class Solution:
    def generateParenthesis(self, n):
        found = [""]
        for _ in range(n):
            found = [s[:i] + "()" + s[i:] for s in sorted(set(found)) for i in range(len(s) + 1)]
        return found
