from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)
        if endWord not in words:
            return 0
        queue = deque([beginWord])
        words.discard(beginWord)
        level = 1
        while queue:
            for _ in range(len(queue)):
                word = queue.popleft()
                if word == endWord:
                    return level
                letters = list(word)
                for i in range(len(letters)):
                    original = letters[i]
                    for letter in ascii_lowercase:
                        if letter == original:
                            continue
                        letters[i] = letter
                        candidate = "".join(letters)
                        if candidate in words:
                            words.remove(candidate)
                            queue.append(candidate)
                    letters[i] = original
            level += 1
        return 0
