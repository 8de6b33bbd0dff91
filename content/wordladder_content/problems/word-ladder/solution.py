from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)  # @set
        if endWord not in words:  # @early
            return 0  # @early
        queue = deque([beginWord])  # @seed
        words.discard(beginWord)  # @seed
        level = 1  # @seed
        while queue:  # @level
            for _ in range(len(queue)):  # @level
                word = queue.popleft()  # @pop
                if word == endWord:  # @test
                    return level  # @found
                letters = list(word)  # @save
                for i in range(len(letters)):  # @save
                    original = letters[i]  # @save
                    for letter in ascii_lowercase:  # @try
                        if letter == original:  # @try
                            continue  # @try
                        letters[i] = letter  # @try
                        candidate = "".join(letters)  # @try
                        if candidate in words:  # @check
                            words.remove(candidate)  # @enqueue
                            queue.append(candidate)  # @enqueue
                    letters[i] = original  # @restore
            level += 1  # @next
        return 0  # @none
