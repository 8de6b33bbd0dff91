class Solution:
    def isValid(self, s):
        for opening, closing in ("()", "[]", "{}"):
            depth = 0
            for char in s:
                depth += (char == opening) - (char == closing)
                if depth < 0:
                    return False
            if depth:
                return False
        return True
