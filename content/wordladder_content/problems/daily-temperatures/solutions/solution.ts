function dailyTemperatures(temperatures: number[]): number[] {
    const waits: number[] = new Array(temperatures.length).fill(0);
    const stack: number[] = []; // @start
    for (let i = 0; i < temperatures.length; i++) {
        while (
            stack.length > 0 &&
            temperatures[stack[stack.length - 1]] < temperatures[i]
        ) {
            const day = stack.pop()!;
            waits[day] = i - day; // @answer
        }
        stack.push(i); // @push
    }
    return waits; // @done
}
