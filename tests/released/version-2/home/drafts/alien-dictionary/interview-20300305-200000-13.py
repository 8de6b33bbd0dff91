# unfinished mock
from collections import deque


class Solution:
    def alienOrder(self, words):
        graph = {c: [] for word in words for c in word}
        indegree = dict.fromkeys(graph, 0)
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    if b not in graph[a]:
                        graph[a].append(b)
                        indegree[b] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""
        queue = deque(c for c in graph if indegree[c] == 0)
        order = []
        while queue:
            letter = queue.popleft()
            order.append(letter)
            for later in graph[letter]:
                indegree[later] -= 1
                if indegree[later] == 0:
                    queue.append(later)
        if len(order) < len(graph):
            return ""
        return "".join(order)
