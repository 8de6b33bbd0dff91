class Solution:
    def lowestCommonAncestor(self, root, p, q):
        def search(node):
            if not node:
                return None
            if node is p or node is q:
                return node
            left = search(node.left)
            right = search(node.right)
            if left or right:
                return node
            return None

        return search(root)
