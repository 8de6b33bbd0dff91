class Solution:
    def generateParenthesis(self, n):
        result = []

        def build(path, opened, closed):
            if len(path) == 2 * n:
                result.append(path)
                return
            if opened < n:
                build(path + "(", opened + 1, closed)
            if closed < n:
                build(path + ")", opened, closed + 1)

        build("", 0, 0)
        return result
