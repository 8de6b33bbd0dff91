from collections import deque


class Solution:
    def findOrder(self, numCourses, prerequisites):
        graph = [[] for _ in range(numCourses)]  # @build
        indegree = [0] * numCourses  # @build
        for course, first in prerequisites:  # @build
            graph[first].append(course)  # @build
            indegree[course] += 1  # @build
        queue = deque()  # @seed
        for course in range(numCourses):  # @seed
            if indegree[course] == 0:  # @seed
                queue.append(course)  # @seed
        order = []  # @seed
        while queue:  # @level
            course = queue.popleft()  # @pop
            order.append(course)  # @pop
            for later in graph[course]:  # @check
                indegree[later] -= 1  # @check
                if indegree[later] == 0:  # @check
                    queue.append(later)  # @enqueue
        return order if len(order) == numCourses else []  # @result
