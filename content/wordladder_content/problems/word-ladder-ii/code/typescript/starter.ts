function findLadders(beginWord: string, endWord: string, wordList: string[]): string[][] {
  // @body
  return [];
}
