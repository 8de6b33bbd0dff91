function lowestCommonAncestor(
    root: TreeNode | null, p: TreeNode | null, q: TreeNode | null
): TreeNode | null {
    function search(
        node: TreeNode | null
    ): TreeNode | null { // @start
        if (node === null) {
            return null;
        }
        if (node === p || node === q) { // @visit
            return node; // @found
        }
        const left = search(node.left);
        const right = search(node.right);
        if (left && right) {
            return node; // @meet
        }
        return left ?? right; // @relay
    }

    return search(root); // @answer
}
