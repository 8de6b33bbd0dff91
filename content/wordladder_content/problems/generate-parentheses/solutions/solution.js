function generateParenthesis(n) {
    const result = []; // @start

    function build(path, opened, closed) {
        if (closed === n) { // @choose
            result.push(path); // @save
            return;
        }
        if (opened < n) {
            build(path + "(", opened + 1, closed); // @open
        }
        if (closed < opened) {
            build(path + ")", opened, closed + 1); // @close
        }
    }

    build("", 0, 0);
    return result; // @answer
}
