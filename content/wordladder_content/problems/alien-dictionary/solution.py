from collections import deque


class Solution:
    def alienOrder(self, words):
        graph = {c: [] for word in words for c in word}  # @letters
        indegree = dict.fromkeys(graph, 0)  # @letters
        for first, second in zip(words, words[1:]):  # @build
            for a, b in zip(first, second):  # @build
                if a != b:  # @build
                    if b not in graph[a]:  # @build
                        graph[a].append(b)  # @build
                        indegree[b] += 1  # @build
                    break  # @build
            else:  # @early
                if len(first) > len(second):  # @early
                    return ""  # @early
        queue = deque(c for c in graph if indegree[c] == 0)  # @seed
        order = []  # @seed
        while queue:  # @level
            letter = queue.popleft()  # @pop
            order.append(letter)  # @pop
            for later in graph[letter]:  # @check
                indegree[later] -= 1  # @check
                if indegree[later] == 0:  # @check
                    queue.append(later)  # @enqueue
        if len(order) < len(graph):  # @result
            return ""  # @result
        return "".join(order)  # @result
