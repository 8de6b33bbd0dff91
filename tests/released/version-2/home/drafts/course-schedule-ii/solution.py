from collections import deque


class Solution:
    def findOrder(self, numCourses, prerequisites):
        graph = [[] for _ in range(numCourses)]
        indegree = [0] * numCourses
        for course, first in prerequisites:
            graph[first].append(course)
            indegree[course] += 1
        queue = deque()
        for course in range(numCourses):
            if indegree[course] == 0:
                queue.append(course)
        order = []
        while queue:
            course = queue.popleft()
            order.append(course)
            for later in graph[course]:
                indegree[later] -= 1
                if indegree[later] == 0:
                    queue.append(later)
        return order if len(order) == numCourses else []
