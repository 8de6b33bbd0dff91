function isValid(s: string): boolean {
    const opener: Record<string, string> = {
        ")": "(",
        "]": "[",
        "}": "{",
    };
    const stack: string[] = []; // @start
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
