from itertools import product


class Solution:
    def generateParenthesis(self, n):
        def is_balanced(text):
            while "()" in text:
                text = text.replace("()", "")
            return not text

        return [text for text in map("".join, product("()", repeat=2 * n)) if is_balanced(text)]
