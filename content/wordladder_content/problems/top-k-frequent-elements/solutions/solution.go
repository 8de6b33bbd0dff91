type entry struct{ count, value int }
type minHeap []entry

func (h minHeap) Len() int { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].count < h[j].count }
func (h minHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(x any) { *h = append(*h, x.(entry)) }
func (h *minHeap) Pop() any {
    last := (*h)[len(*h)-1]
    *h = (*h)[:len(*h)-1]
    return last
}

func topKFrequent(nums []int, k int) []int {
    counts := map[int]int{} // @start
    for _, num := range nums {
        counts[num]++ // @count
    }
    top := &minHeap{} // @heap
    for value, count := range counts {
        heap.Push(top, entry{count, value}) // @push
        if top.Len() > k {
            heap.Pop(top) // @pop
        }
    }
    result := []int{}
    for _, item := range *top {
        result = append(result, item.value)
    }
    return result // @done
}
