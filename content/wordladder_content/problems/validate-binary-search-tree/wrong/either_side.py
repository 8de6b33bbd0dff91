from math import inf


class Solution:
    def isValidBST(self, root):
        def check(node, low, high):
            if not node:
                return True
            if not low < node.val < high:
                return False
            if check(node.left, low, node.val):
                return True
            return check(node.right, node.val, high)

        return check(root, -inf, inf)
