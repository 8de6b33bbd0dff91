func findOrder(numCourses int, prerequisites [][]int) []int {
    graph := make([][]int, numCourses) // @build
    indegree := make([]int, numCourses) // @build
    for _, pair := range prerequisites { // @build
        course, first := pair[0], pair[1] // @build
        graph[first] = append(graph[first], course) // @build
        indegree[course]++ // @build
    } // @build
    queue := []int{} // @seed
    for course := range indegree { // @seed
        if indegree[course] == 0 { // @seed
            queue = append(queue, course) // @seed
        } // @seed
    } // @seed
    order := []int{} // @seed
    for len(queue) > 0 { // @level
        course := queue[0] // @pop
        queue = queue[1:] // @pop
        order = append(order, course) // @pop
        for _, later := range graph[course] { // @check
            indegree[later]-- // @check
            if indegree[later] == 0 { // @check
                queue = append(queue, later) // @enqueue
            }
        }
    }
    if len(order) < numCourses { // @result
        return []int{} // @result
    } // @result
    return order // @result
}
