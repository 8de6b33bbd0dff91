func ladderLength(beginWord, endWord string, wordList []string) int {
    buckets := map[string][]string{} // @set
    listed := false // @early
    for _, word := range wordList { // @set
        listed = listed || word == endWord // @early
        for i := range word { // @set
            pattern := word[:i] + "*" + word[i+1:] // @set
            buckets[pattern] = append(buckets[pattern], word) // @set
        } // @set
    } // @set
    if !listed { // @early
        return 0 // @early
    } // @early
    queue := []string{beginWord} // @seed
    visited := map[string]bool{beginWord: true} // @seed
    level := 1 // @seed
    for len(queue) > 0 { // @level
        for size := len(queue); size > 0; size-- { // @level
            word := queue[0] // @pop
            queue = queue[1:] // @pop
            if word == endWord { // @test
                return level // @found
            }
            for i := range word { // @try
                pattern := word[:i] + "*" + word[i+1:] // @try
                for _, candidate := range buckets[pattern] { // @try
                    if !visited[candidate] { // @check
                        visited[candidate] = true // @enqueue
                        queue = append(queue, candidate) // @enqueue
                    }
                }
                delete(buckets, pattern) // @try
            }
        }
        level++ // @next
    }
    return 0 // @none
}
