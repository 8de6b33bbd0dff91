func ladderLength(beginWord string, endWord string, wordList []string) int {
    // @body
    return 0
}
