function minMutation(startGene, endGene, bank) {
  const genes = new Set(bank); // @set
  if (!genes.has(endGene)) return -1; // @early
  const queue = [startGene]; // @seed
  genes.delete(startGene); // @seed
  let level = 0; // @seed
  while (queue.length > 0) { // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const gene = queue.shift(); // @pop
      if (gene === endGene) // @test
        return level; // @found
      const letters = [...gene]; // @save
      for (let i = 0; i < letters.length; i++) { // @save
        const original = letters[i]; // @save
        for (const letter of "ACGT") { // @try
          if (letter === original) continue; // @try
          letters[i] = letter; // @try
          const candidate = letters.join(""); // @try
          if (genes.has(candidate)) { // @check
            genes.delete(candidate); // @enqueue
            queue.push(candidate); // @enqueue
          }
        }
        letters[i] = original; // @restore
      }
    }
    level++; // @next
  }
  return -1; // @none
}
