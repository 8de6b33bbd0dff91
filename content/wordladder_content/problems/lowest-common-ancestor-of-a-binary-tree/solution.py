class Solution:
    def lowestCommonAncestor(self, root, p, q):
        def search(node):  # @start
            if not node:
                return None
            if node is p or node is q:  # @visit
                return node  # @found
            left = search(node.left)
            right = search(node.right)
            if left and right:
                return node  # @meet
            return left or right  # @relay

        return search(root)  # @answer
