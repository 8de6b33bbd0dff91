func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
    var search func(node *TreeNode) *TreeNode
    search = func(node *TreeNode) *TreeNode { // @start
        if node == nil {
            return nil
        }
        if node == p || node == q { // @visit
            return node // @found
        }
        left := search(node.Left)
        right := search(node.Right)
        if left != nil && right != nil {
            return node // @meet
        }
        if left != nil {
            return left // @relay
        }
        return right // @relay
    }
    return search(root) // @answer
}
