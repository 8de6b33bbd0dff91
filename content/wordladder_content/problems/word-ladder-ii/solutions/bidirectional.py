from collections import deque
from string import ascii_lowercase


def findLadders(beginWord, endWord, wordList):
    words = set(wordList)  # @set
    if endWord not in words:  # @early
        return []  # @early
    front, back = deque([beginWord]), deque([endWord])  # @seed
    seen_front, seen_back = {beginWord}, {endWord}  # @seed
    to_begin, to_end = {}, {}  # @seed
    while front and back:  # @level
        if meeting := set(front) & set(back):  # @found
            return [  # @found
                first + second[-2::-1]  # @found
                for word in meeting  # @found
                for first in walk_back(word, to_begin)  # @found
                for second in walk_back(word, to_end)  # @found
            ]  # @found
        queue, seen, parents = front, seen_front, to_begin  # @level
        if len(back) < len(front):  # @level
            queue, seen, parents = back, seen_back, to_end  # @level
        for _ in range(len(queue)):  # @level
            word = queue.popleft()  # @pop
            for i in range(len(word)):  # @try
                for letter in ascii_lowercase.replace(word[i], ""):  # @try
                    candidate = word[:i] + letter + word[i + 1 :]  # @try
                    if candidate in words and candidate not in seen:  # @check
                        if candidate not in parents:  # @enqueue
                            parents[candidate] = []  # @enqueue
                            queue.append(candidate)  # @enqueue
                        parents[candidate].append(word)  # @parent
        seen.update(queue)  # @next
    return []  # @none


def walk_back(word, parents):  # @walk
    if word not in parents:  # @walk
        return [[word]]  # @walk
    ladders = []  # @walk
    for parent in parents[word]:  # @walk
        for ladder in walk_back(parent, parents):  # @walk
            ladders.append([*ladder, word])  # @walk
    return ladders  # @walk
