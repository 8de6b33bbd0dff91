function topKFrequent(nums: number[], k: number): number[] {
    const counts = new Map<number, number>(); // @start
    for (const num of nums) {
        counts.set(num, (counts.get(num) ?? 0) + 1); // @count
    }
    const byCount = (a: number[], b: number[]) => a[0] - b[0];
    const heap = new PriorityQueue<number[]>(byCount); // @heap
    for (const [value, count] of counts) {
        heap.enqueue([count, value]); // @push
        if (heap.size() > k) {
            heap.dequeue(); // @pop
        }
    }
    return heap.toArray().map((entry) => entry[1]); // @done
}
