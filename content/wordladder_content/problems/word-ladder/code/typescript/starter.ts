function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  // @body
  return 0;
}
