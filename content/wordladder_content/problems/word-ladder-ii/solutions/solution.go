func findLadders(beginWord, endWord string, wordList []string) [][]string {
    words := map[string]bool{} // @set
    for _, word := range wordList { // @set
        words[word] = true // @set
    } // @set
    if !words[endWord] { // @early
        return nil // @early
    } // @early
    queue := []string{beginWord} // @seed
    delete(words, beginWord) // @seed
    parents := map[string][]string{} // @seed
    for len(queue) > 0 { // @level
        for size := len(queue); size > 0; size-- { // @level
            word := queue[0] // @pop
            queue = queue[1:] // @pop
            if word == endWord { // @test
                return walkBack(word, parents) // @found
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
                        if parents[candidate] == nil { // @enqueue
                            queue = append(queue, candidate) // @enqueue
                        } // @enqueue
                        parents[candidate] = append(parents[candidate], word) // @parent
                    }
                }
                letters[i] = original // @restore
            }
        }
        for _, word := range queue { // @next
            delete(words, word) // @next
        } // @next
    }
    return nil // @none
}

func walkBack(word string, parents map[string][]string) [][]string { // @walk
    if parents[word] == nil { // @walk
        return [][]string{{word}} // @walk
    } // @walk
    var ladders [][]string // @walk
    for _, parent := range parents[word] { // @walk
        for _, ladder := range walkBack(parent, parents) { // @walk
            ladders = append(ladders, append(ladder, word)) // @walk
        } // @walk
    } // @walk
    return ladders // @walk
}
