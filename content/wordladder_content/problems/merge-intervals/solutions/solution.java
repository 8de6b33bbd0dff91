class Solution {
    public int[][] merge(int[][] intervals) {
        LinkedList<int[]> merged = new LinkedList<>(); // @start
        Arrays.sort(intervals, (a, b) -> a[0] - b[0]); // @sort
        for (int[] pair : intervals) {
            int start = pair[0], end = pair[1]; // @next
            int[] last = merged.peekLast();
            if (last == null || start > last[1]) {
                merged.add(new int[] {start, end}); // @add
            } else {
                last[1] = Math.max(last[1], end); // @extend
            }
        }
        return merged.toArray(new int[0][]); // @done
    }
}
