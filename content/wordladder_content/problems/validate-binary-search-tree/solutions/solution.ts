function isValidBST(root: TreeNode | null): boolean {
    return check(root, -Infinity, Infinity); // @answer
}

function check(
    node: TreeNode | null, low: number, high: number
): boolean { // @start
    if (node === null) { // @enter
        return true;
    }
    if (node.val <= low || node.val >= high) { // @compare
        return false;
    }
    return check(node.left, low, node.val)
        && check(node.right, node.val, high);
}
