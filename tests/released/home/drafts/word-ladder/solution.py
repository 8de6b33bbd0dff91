# 我的草稿
def ladderLength(beginWord, endWord, wordList):
    return 0
