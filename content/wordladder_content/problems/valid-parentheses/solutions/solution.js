function isValid(s) {
    const opener = {
        ")": "(",
        "]": "[",
        "}": "{",
    };
    const stack = []; // @start
    for (const c of s) {
        if (!(c in opener)) {
            stack.push(c); // @push
        } else if (stack[stack.length - 1] === opener[c]) {
            stack.pop(); // @pop
        } else {
            return false; // @mismatch
        }
    }
    return stack.length === 0; // @done
}
