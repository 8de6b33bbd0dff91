from math import inf


class Solution:
    def isValidBST(self, root):
        def check(node, low, high):  # @start
            if not node:  # @enter
                return True
            if not low < node.val < high:  # @compare
                return False
            if not check(node.left, low, node.val):
                return False
            return check(node.right, node.val, high)

        return check(root, -inf, inf)  # @answer
