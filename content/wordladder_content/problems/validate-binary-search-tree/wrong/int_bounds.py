class Solution:
    def isValidBST(self, root):
        def check(node, low, high):
            if not node:
                return True
            if not low < node.val < high:
                return False
            if not check(node.left, low, node.val):
                return False
            return check(node.right, node.val, high)

        return check(root, -(2**31), 2**31 - 1)
