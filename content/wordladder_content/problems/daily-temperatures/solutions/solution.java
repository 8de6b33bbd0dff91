class Solution {
    public int[] dailyTemperatures(int[] temperatures) {
        int[] waits = new int[temperatures.length];
        Deque<Integer> stack = new ArrayDeque<>(); // @start
        for (int i = 0; i < temperatures.length; i++) {
            while (!stack.isEmpty()
                    && temperatures[stack.peek()] < temperatures[i]) {
                int day = stack.pop();
                waits[day] = i - day; // @answer
            }
            stack.push(i); // @push
        }
        return waits; // @done
    }
}
