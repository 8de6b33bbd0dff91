from math import inf


class Solution:
    def isValidBST(self, root):
        def check(node, low, high):
            if not node:
                return True
            if not low < node.val < high:
                return False
            if not check(node.left, -inf, node.val):
                return False
            return check(node.right, node.val, inf)

        return check(root, -inf, inf)
