function ladderLength(beginWord, endWord, wordList) {
  if (!wordList.includes(endWord)) return 0; // @early
  const buckets = new Map(); // @set
  for (const word of wordList) { // @set
    for (let i = 0; i < word.length; i++) { // @set
      const pattern = word.slice(0, i) + "*" + word.slice(i + 1); // @set
      if (!buckets.has(pattern)) buckets.set(pattern, []); // @set
      buckets.get(pattern).push(word); // @set
    } // @set
  } // @set
  const queue = [beginWord]; // @seed
  const visited = new Set(queue); // @seed
  let level = 1; // @seed
  while (queue.length > 0) { // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const word = queue.shift(); // @pop
      if (word === endWord) // @test
        return level; // @found
      for (let i = 0; i < word.length; i++) { // @try
        const pattern = word.slice(0, i) + "*" + word.slice(i + 1); // @try
        for (const candidate of buckets.get(pattern) ?? []) { // @try
          if (!visited.has(candidate)) { // @check
            visited.add(candidate); // @enqueue
            queue.push(candidate); // @enqueue
          }
        }
        buckets.delete(pattern); // @try
      }
    }
    level++; // @next
  }
  return 0; // @none
}
