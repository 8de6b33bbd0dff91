func isValid(s string) bool {
    opener := map[rune]rune{')': '(', ']': '[', '}': '{'}
    stack := []rune{} // @start
    for _, c := range s {
        want, closes := opener[c]
        if !closes {
            stack = append(stack, c) // @push
        } else if len(stack) > 0 && stack[len(stack)-1] == want {
            stack = stack[:len(stack)-1] // @pop
        } else {
            return false // @mismatch
        }
    }
    return len(stack) == 0 // @done
}
