class Solution:
    def isValidBST(self, root):
        def check(node, low, high):
            if not node:
                return True
            if (low != -1 and node.val <= low) or (high != -1 and node.val >= high):
                return False
            if not check(node.left, low, node.val):
                return False
            return check(node.right, node.val, high)

        return check(root, -1, -1)
