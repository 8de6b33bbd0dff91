from collections import deque
from string import ascii_lowercase


def ladderLength(beginWord, endWord, wordList):
    words = set(wordList)  # @set
    if endWord not in words:  # @early
        return 0  # @early
    front, back = deque([beginWord]), deque([endWord])  # @seed
    seen_front, seen_back = {beginWord}, {endWord}  # @seed
    level = 1  # @seed
    while front and back:  # @level
        if set(front) & set(back):  # @found
            return level  # @found
        queue, seen = front, seen_front  # @level
        if len(back) < len(front):  # @level
            queue, seen = back, seen_back  # @level
        for _ in range(len(queue)):  # @level
            word = queue.popleft()  # @pop
            for i in range(len(word)):  # @try
                for letter in ascii_lowercase.replace(word[i], ""):  # @try
                    candidate = word[:i] + letter + word[i + 1 :]  # @try
                    if candidate in words and candidate not in seen:  # @check
                        seen.add(candidate)  # @enqueue
                        queue.append(candidate)  # @enqueue
        level += 1  # @next
    return 0  # @none
