from collections import deque
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList)  # @set
        if endWord not in words:  # @early
            return []  # @early
        queue = deque([beginWord])  # @seed
        words.discard(beginWord)  # @seed
        parents = {}  # @seed
        while queue:  # @level
            for _ in range(len(queue)):  # @level
                word = queue.popleft()  # @pop
                if word == endWord:  # @test
                    return walk_back(word, parents)  # @found
                letters = list(word)  # @save
                for i in range(len(letters)):  # @save
                    original = letters[i]  # @save
                    for letter in ascii_lowercase:  # @try
                        if letter == original:  # @try
                            continue  # @try
                        letters[i] = letter  # @try
                        candidate = "".join(letters)  # @try
                        if candidate in words:  # @check
                            if candidate not in parents:  # @enqueue
                                parents[candidate] = []  # @enqueue
                                queue.append(candidate)  # @enqueue
                            parents[candidate].append(word)  # @parent
                    letters[i] = original  # @restore
            words.difference_update(queue)  # @next
        return []  # @none


def walk_back(word, parents):  # @walk
    if word not in parents:  # @walk
        return [[word]]  # @walk
    ladders = []  # @walk
    for parent in parents[word]:  # @walk
        for ladder in walk_back(parent, parents):  # @walk
            ladders.append([*ladder, word])  # @walk
    return ladders  # @walk
