function lowestCommonAncestor(root, p, q) {
    function search(node) { // @start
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
