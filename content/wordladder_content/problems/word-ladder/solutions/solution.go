func ladderLength(beginWord, endWord string, wordList []string) int {
    words := map[string]bool{} // @set
    for _, word := range wordList { // @set
        words[word] = true // @set
    } // @set
    if !words[endWord] { // @early
        return 0 // @early
    } // @early
    queue := []string{beginWord} // @seed
    delete(words, beginWord) // @seed
    level := 1 // @seed
    for len(queue) > 0 { // @level
        for size := len(queue); size > 0; size-- { // @level
            word := queue[0] // @pop
            queue = queue[1:] // @pop
            if word == endWord { // @test
                return level // @found
            }
            letters := []byte(word) // @save
            for i := range letters { // @save
                original := letters[i] // @save
                for c := byte('a'); c <= 'z'; c++ { // @try
                    if c == original { // @try
                        continue // @try
                    } // @try
                    letters[i] = c // @try
                    candidate := string(letters) // @try
                    if words[candidate] { // @check
                        delete(words, candidate) // @enqueue
                        queue = append(queue, candidate) // @enqueue
                    }
                }
                letters[i] = original // @restore
            }
        }
        level++ // @next
    }
    return 0 // @none
}
