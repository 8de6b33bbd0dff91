function findOrder(
  numCourses: number, prerequisites: number[][],
): number[] {
  const graph: number[][] = // @build
    Array.from({ length: numCourses }, () => []); // @build
  const indegree: number[] = new Array(numCourses).fill(0); // @build
  for (const [course, first] of prerequisites) { // @build
    graph[first].push(course); // @build
    indegree[course]++; // @build
  } // @build
  const queue: number[] = []; // @seed
  for (let course = 0; course < numCourses; course++) // @seed
    if (indegree[course] === 0) queue.push(course); // @seed
  const order: number[] = []; // @seed
  while (queue.length > 0) { // @level
    const course = queue.shift()!; // @pop
    order.push(course); // @pop
    for (const later of graph[course]) { // @check
      indegree[later]--; // @check
      if (indegree[later] === 0) // @check
        queue.push(later); // @enqueue
    }
  }
  return order.length === numCourses ? order : []; // @result
}
