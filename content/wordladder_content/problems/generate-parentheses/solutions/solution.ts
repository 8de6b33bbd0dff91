function generateParenthesis(n: number): string[] {
    const result: string[] = []; // @start

    function build(path: string, opened: number, closed: number) {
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
