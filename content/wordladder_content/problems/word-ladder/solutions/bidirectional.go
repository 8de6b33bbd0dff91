func ladderLength(beginWord, endWord string, wordList []string) int {
    words := map[string]bool{} // @set
    for _, word := range wordList { // @set
        words[word] = true // @set
    } // @set
    if !words[endWord] { // @early
        return 0 // @early
    } // @early
    queues := [2][]string{{beginWord}, {endWord}} // @seed
    seen := [2]map[string]bool{{beginWord: true}, {endWord: true}} // @seed
    level := 1 // @seed
    for len(queues[0]) > 0 && len(queues[1]) > 0 { // @level
        side, met := 0, false // @level
        if len(queues[1]) < len(queues[0]) { // @level
            side = 1 // @level
        } // @level
        for size := len(queues[side]); size > 0; size-- { // @level
            word := queues[side][0] // @pop
            queues[side] = queues[side][1:] // @pop
            for i := range word { // @try
                for c := 'a'; c <= 'z'; c++ { // @try
                    next := word[:i] + string(c) + word[i+1:] // @try
                    if words[next] && !seen[side][next] { // @check
                        seen[side][next] = true // @enqueue
                        queues[side] = append(queues[side], next) // @enqueue
                        met = met || seen[1-side][next] // @enqueue
                    }
                }
            }
        }
        level++ // @next
        if met { // @found
            return level // @found
        }
    }
    return 0 // @none
}
