function merge(intervals: number[][]): number[][] {
    const merged: number[][] = []; // @start
    intervals.sort((a, b) => a[0] - b[0]); // @sort
    for (const [start, end] of intervals) { // @next
        const last = merged[merged.length - 1];
        if (!last || start > last[1]) {
            merged.push([start, end]); // @add
        } else {
            last[1] = Math.max(last[1], end); // @extend
        }
    }
    return merged; // @done
}
