function ladderLength(
  beginWord: string, endWord: string, wordList: string[],
): number {
  const words = new Set(wordList); // @set
  if (!words.has(endWord)) return 0; // @early
  const queue = [beginWord]; // @seed
  words.delete(beginWord); // @seed
  let level = 1; // @seed
  while (queue.length > 0) { // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const word = queue.shift()!; // @pop
      if (word === endWord) // @test
        return level; // @found
      const letters = [...word]; // @save
      for (let i = 0; i < letters.length; i++) { // @save
        const original = letters[i]; // @save
        for (const letter of "abcdefghijklmnopqrstuvwxyz") { // @try
          if (letter === original) continue; // @try
          letters[i] = letter; // @try
          const candidate = letters.join(""); // @try
          if (words.has(candidate)) { // @check
            words.delete(candidate); // @enqueue
            queue.push(candidate); // @enqueue
          }
        }
        letters[i] = original; // @restore
      }
    }
    level++; // @next
  }
  return 0; // @none
}
