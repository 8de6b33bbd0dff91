function findLadders(beginWord, endWord, wordList) {
  const words = new Set(wordList); // @set
  if (!words.has(endWord)) return []; // @early
  const queue = [beginWord]; // @seed
  words.delete(beginWord); // @seed
  const parents = new Map(); // @seed
  while (queue.length > 0) { // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const word = queue.shift(); // @pop
      if (word === endWord) // @test
        return walkBack(word, parents); // @found
      const letters = [...word]; // @save
      for (let i = 0; i < letters.length; i++) { // @save
        const original = letters[i]; // @save
        for (const letter of "abcdefghijklmnopqrstuvwxyz") { // @try
          if (letter === original) continue; // @try
          letters[i] = letter; // @try
          const candidate = letters.join(""); // @try
          if (words.has(candidate)) { // @check
            if (!parents.has(candidate)) { // @enqueue
              parents.set(candidate, []); // @enqueue
              queue.push(candidate); // @enqueue
            } // @enqueue
            parents.get(candidate).push(word); // @parent
          }
        }
        letters[i] = original; // @restore
      }
    }
    for (const word of queue) words.delete(word); // @next
  }
  return []; // @none
}

function walkBack(word, parents) { // @walk
  if (!parents.has(word)) return [[word]]; // @walk
  return parents.get(word) // @walk
    .flatMap((parent) => walkBack(parent, parents)) // @walk
    .map((ladder) => [...ladder, word]); // @walk
}
