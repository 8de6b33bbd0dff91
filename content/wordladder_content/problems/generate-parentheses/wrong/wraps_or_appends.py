class Solution:
    def generateParenthesis(self, n):
        found = {""}
        for _ in range(n):
            found = {new for s in found for new in ("(" + s + ")", "()" + s, s + "()")}
        return sorted(found)
