func isValidBST(root *TreeNode) bool {
    return check(root, math.MinInt64, math.MaxInt64) // @answer
}

func check(node *TreeNode, low, high int) bool { // @start
    if node == nil { // @enter
        return true
    }
    if node.Val <= low || node.Val >= high { // @compare
        return false
    }
    return check(node.Left, low, node.Val) &&
        check(node.Right, node.Val, high)
}
