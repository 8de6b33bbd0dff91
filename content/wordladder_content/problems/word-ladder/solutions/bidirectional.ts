function ladderLength(
  beginWord: string, endWord: string, wordList: string[],
): number {
  const words = new Set(wordList); // @set
  if (!words.has(endWord)) return 0; // @early
  const front = [beginWord], back = [endWord]; // @seed
  const seenFront = new Set(front), seenBack = new Set(back); // @seed
  let level = 1; // @seed
  while (front.length > 0 && back.length > 0) { // @level
    if (back.some((word) => seenFront.has(word))) // @found
      return level; // @found
    const fromEnd = back.length < front.length; // @level
    const queue = fromEnd ? back : front; // @level
    const seen = fromEnd ? seenBack : seenFront; // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const word = queue.shift()!; // @pop
      for (let i = 0; i < word.length; i++) { // @try
        for (const letter of "abcdefghijklmnopqrstuvwxyz") { // @try
          const next = word.slice(0, i) + letter + word.slice(i + 1); // @try
          if (words.has(next) && !seen.has(next)) { // @check
            seen.add(next); // @enqueue
            queue.push(next); // @enqueue
          }
        }
      }
    }
    level++; // @next
  }
  return 0; // @none
}
