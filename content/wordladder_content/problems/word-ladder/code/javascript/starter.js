function ladderLength(beginWord, endWord, wordList) {
  // @body
  return 0;
}
