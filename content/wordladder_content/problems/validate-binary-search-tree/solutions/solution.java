class Solution {
    public boolean isValidBST(TreeNode root) {
        return check(root, Long.MIN_VALUE, Long.MAX_VALUE); // @answer
    }

    boolean check(TreeNode node, long low, long high) { // @start
        if (node == null) { // @enter
            return true;
        }
        if (node.val <= low || node.val >= high) { // @compare
            return false;
        }
        return check(node.left, low, node.val)
            && check(node.right, node.val, high);
    }
}
