class Solution:
    def isValid(self, s):
        opener = {")": "(", "]": "[", "}": "{"}
        stack = []  # @start
        for i in range(len(s)):
            if s[i] not in opener:
                stack.append(s[i])  # @push
            elif stack and stack[-1] == opener[s[i]]:
                stack.pop()  # @pop
            else:
                return False  # @mismatch
        return not stack  # @done
