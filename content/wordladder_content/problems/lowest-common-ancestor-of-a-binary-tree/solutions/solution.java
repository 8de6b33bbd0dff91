class Solution {
    public TreeNode lowestCommonAncestor(
            TreeNode root, TreeNode p, TreeNode q) {
        return search(root, p, q); // @answer
    }

    TreeNode search(TreeNode node, TreeNode p, TreeNode q) { // @start
        if (node == null) {
            return null;
        }
        if (node == p || node == q) { // @visit
            return node; // @found
        }
        TreeNode left = search(node.left, p, q);
        TreeNode right = search(node.right, p, q);
        if (left != null && right != null) {
            return node; // @meet
        }
        return left != null ? left : right; // @relay
    }
}
