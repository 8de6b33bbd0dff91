class Solution:
    def lowestCommonAncestor(self, root, p, q):
        def holds(node, wanted):
            if not node:
                return False
            return node is wanted or holds(node.left, wanted) or holds(node.right, wanted)

        for child in (root.left, root.right):
            if holds(child, p) and holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
