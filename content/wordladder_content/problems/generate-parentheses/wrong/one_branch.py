class Solution:
    def generateParenthesis(self, n):
        result = []

        def build(path, opened, closed):
            if closed == n:
                result.append(path)
                return
            if opened < n:
                build(path + "(", opened + 1, closed)
            elif closed < opened:
                build(path + ")", opened, closed + 1)

        build("", 0, 0)
        return result
