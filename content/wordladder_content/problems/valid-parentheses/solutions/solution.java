class Solution {
    public boolean isValid(String s) {
        Map<Character, Character> opener =
            Map.of(')', '(', ']', '[', '}', '{');
        Deque<Character> stack = new ArrayDeque<>(); // @start
        for (char c : s.toCharArray()) {
            if (!opener.containsKey(c)) {
                stack.push(c); // @push
            } else if (opener.get(c).equals(stack.peek())) {
                stack.pop(); // @pop
            } else {
                return false; // @mismatch
            }
        }
        return stack.isEmpty(); // @done
    }
}
