// 我的草稿
func ladderLength(beginWord string, endWord string, wordList []string) int {
	return 0
}
