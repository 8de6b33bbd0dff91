func ladderLength(beginWord string, endWord string, wordList []string) int {
    // Your code goes here. 程式碼寫在這裡。
    // my draft
    return 0
}
