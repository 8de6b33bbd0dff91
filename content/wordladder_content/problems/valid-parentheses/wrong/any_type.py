class Solution:
    def isValid(self, s):
        opener = {")": "(", "]": "[", "}": "{"}
        stack = []
        for i in range(len(s)):
            if s[i] not in opener:
                stack.append(s[i])
            elif stack:
                stack.pop()
            else:
                return False
        return not stack
