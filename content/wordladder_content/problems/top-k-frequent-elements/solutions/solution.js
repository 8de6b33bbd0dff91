function topKFrequent(nums, k) {
    const counts = new Map(); // @start
    for (const num of nums) {
        counts.set(num, (counts.get(num) ?? 0) + 1); // @count
    }
    const byCount = (a, b) => a[0] - b[0];
    const heap = new PriorityQueue(byCount); // @heap
    for (const [value, count] of counts) {
        heap.enqueue([count, value]); // @push
        if (heap.size() > k) {
            heap.dequeue(); // @pop
        }
    }
    return heap.toArray().map((entry) => entry[1]); // @done
}
