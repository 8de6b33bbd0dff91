function alienOrder(words) {
  const letters = [...new Set(words.join(""))]; // @letters
  const graph = {}; // @letters
  const indegree = {}; // @letters
  for (const c of letters) { // @letters
    graph[c] = new Set(); // @letters
    indegree[c] = 0; // @letters
  } // @letters
  for (let i = 1; i < words.length; i++) { // @build
    const first = words[i - 1], second = words[i]; // @build
    if (second.startsWith(first)) continue; // @build
    if (first.startsWith(second)) return ""; // @early
    let j = 0; // @build
    while (first[j] === second[j]) j++; // @build
    if (!graph[first[j]].has(second[j])) { // @build
      graph[first[j]].add(second[j]); // @build
      indegree[second[j]]++; // @build
    } // @build
  }
  const queue = letters.filter((c) => indegree[c] === 0); // @seed
  let order = ""; // @seed
  while (queue.length > 0) { // @level
    const letter = queue.shift(); // @pop
    order += letter; // @pop
    for (const later of graph[letter]) { // @check
      indegree[later]--; // @check
      if (indegree[later] === 0) // @check
        queue.push(later); // @enqueue
    }
  }
  return order.length === letters.length ? order : ""; // @result
}
