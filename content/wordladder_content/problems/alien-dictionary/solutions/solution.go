func alienOrder(words []string) string {
    letters := []byte{} // @letters
    for _, c := range []byte(strings.Join(words, "")) { // @letters
        if bytes.IndexByte(letters, c) < 0 { // @letters
            letters = append(letters, c) // @letters
        } // @letters
    } // @letters
    graph, indegree := map[byte][]byte{}, map[byte]int{} // @build
    for i := 1; i < len(words); i++ { // @build
        first, second := words[i-1], words[i] // @build
        if strings.HasPrefix(second, first) { // @build
            continue // @build
        } // @build
        if strings.HasPrefix(first, second) { // @early
            return "" // @early
        } // @early
        j := 0 // @build
        for first[j] == second[j] { // @build
            j++ // @build
        } // @build
        a, b := first[j], second[j] // @build
        if bytes.IndexByte(graph[a], b) < 0 { // @build
            graph[a] = append(graph[a], b) // @build
            indegree[b]++ // @build
        } // @build
    }
    queue := []byte{} // @seed
    for _, c := range letters { // @seed
        if indegree[c] == 0 { // @seed
            queue = append(queue, c) // @seed
        } // @seed
    } // @seed
    order := "" // @seed
    for len(queue) > 0 { // @level
        letter := queue[0] // @pop
        queue = queue[1:] // @pop
        order += string(letter) // @pop
        for _, later := range graph[letter] { // @check
            indegree[later]-- // @check
            if indegree[later] == 0 { // @check
                queue = append(queue, later) // @enqueue
            }
        }
    }
    if len(order) < len(letters) { // @result
        return "" // @result
    } // @result
    return order // @result
}
