function findLadders(beginWord, endWord, wordList) {
  // @body
  return [];
}
