from collections import defaultdict, deque


def findLadders(beginWord, endWord, wordList):
    if endWord not in wordList:  # @early
        return []  # @early
    buckets = defaultdict(list)  # @set
    for word in dict.fromkeys(wordList):  # @set
        for i in range(len(word)):  # @set
            buckets[word[:i] + "*" + word[i + 1 :]].append(word)  # @set
    queue = deque([beginWord])  # @seed
    visited = {beginWord}  # @seed
    parents = {}  # @seed
    while queue:  # @level
        for _ in range(len(queue)):  # @level
            word = queue.popleft()  # @pop
            if word == endWord:  # @test
                return walk_back(word, parents)  # @found
            for i in range(len(word)):  # @try
                pattern = word[:i] + "*" + word[i + 1 :]  # @try
                for candidate in buckets[pattern]:  # @try
                    if candidate not in visited:  # @check
                        if candidate not in parents:  # @enqueue
                            parents[candidate] = []  # @enqueue
                            queue.append(candidate)  # @enqueue
                        parents[candidate].append(word)  # @parent
        visited.update(queue)  # @next
    return []  # @none


def walk_back(word, parents):  # @walk
    if word not in parents:  # @walk
        return [[word]]  # @walk
    ladders = []  # @walk
    for parent in parents[word]:  # @walk
        for ladder in walk_back(parent, parents):  # @walk
            ladders.append([*ladder, word])  # @walk
    return ladders  # @walk
