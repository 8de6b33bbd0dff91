class Solution:
    def lowestCommonAncestor(self, root, p, q):
        def search(node):
            if not node:
                return None
            if node is p or node is q:
                return node
            left = search(node.left)
            right = search(node.right)
            if left and right:
                return node
            parents[node.left] = parents[node.right] = node
            return left or right

        parents = {}
        found = search(root)
        return parents.get(found, root) if found in (p, q) else found
