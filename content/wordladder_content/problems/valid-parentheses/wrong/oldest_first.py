class Solution:
    def isValid(self, s):
        opener = {")": "(", "]": "[", "}": "{"}
        stack = []
        for i in range(len(s)):
            if s[i] not in opener:
                stack.append(s[i])
            elif stack and stack[0] == opener[s[i]]:
                stack.pop(0)
            else:
                return False
        return not stack
