func dailyTemperatures(temperatures []int) []int {
    waits := make([]int, len(temperatures))
    stack := []int{} // @start
    for i, today := range temperatures {
        for len(stack) > 0 {
            day := stack[len(stack)-1]
            if temperatures[day] >= today {
                break
            }
            stack = stack[:len(stack)-1]
            waits[day] = i - day // @answer
        }
        stack = append(stack, i) // @push
    }
    return waits // @done
}
