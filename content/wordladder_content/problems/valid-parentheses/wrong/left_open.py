class Solution:
    def isValid(self, s):
        opener = {")": "(", "]": "[", "}": "{"}
        stack = []
        for i in range(len(s)):
            if s[i] not in opener:
                stack.append(s[i])
            elif stack and stack[-1] == opener[s[i]]:
                stack.pop()
            else:
                return False
        return True
