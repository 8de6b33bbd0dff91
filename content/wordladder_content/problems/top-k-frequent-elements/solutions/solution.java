class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>(); // @start
        for (int num : nums) {
            counts.merge(num, 1, Integer::sum); // @count
        }
        Comparator<Integer> order = Comparator.comparing(counts::get);
        Queue<Integer> heap = new PriorityQueue<>(order); // @heap
        for (int value : counts.keySet()) {
            heap.add(value); // @push
            if (heap.size() > k) {
                heap.poll(); // @pop
            }
        }
        return heap.stream().mapToInt(v -> v).toArray(); // @done
    }
}
