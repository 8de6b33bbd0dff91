class Solution:
    def lowestCommonAncestor(self, root, p, q):
        def search(node):
            if not node:
                return None
            if node is p or node is q:
                return node
            left = search(node.left)
            right = search(node.right)
            return left or right

        return search(root)
