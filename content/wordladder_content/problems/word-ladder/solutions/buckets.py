from collections import defaultdict, deque


def ladderLength(beginWord, endWord, wordList):
    if endWord not in wordList:  # @early
        return 0  # @early
    buckets = defaultdict(list)  # @set
    for word in wordList:  # @set
        for i in range(len(word)):  # @set
            buckets[word[:i] + "*" + word[i + 1 :]].append(word)  # @set
    queue = deque([beginWord])  # @seed
    visited = {beginWord}  # @seed
    level = 1  # @seed
    while queue:  # @level
        for _ in range(len(queue)):  # @level
            word = queue.popleft()  # @pop
            if word == endWord:  # @test
                return level  # @found
            for i in range(len(word)):  # @try
                pattern = word[:i] + "*" + word[i + 1 :]  # @try
                for candidate in buckets.pop(pattern, []):  # @try
                    if candidate not in visited:  # @check
                        visited.add(candidate)  # @enqueue
                        queue.append(candidate)  # @enqueue
        level += 1  # @next
    return 0  # @none
