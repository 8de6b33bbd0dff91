function openLock(deadends: string[], target: string): number {
  const blocked = new Set(deadends); // @set
  if (blocked.has("0000") || blocked.has(target)) return -1; // @early
  const queue = ["0000"]; // @seed
  blocked.add("0000"); // @seed
  let level = 0; // @seed
  while (queue.length > 0) { // @level
    for (let size = queue.length; size > 0; size--) { // @level
      const code = queue.shift()!; // @pop
      if (code === target) // @test
        return level; // @found
      const wheels = [...code]; // @save
      for (let i = 0; i < wheels.length; i++) { // @save
        const original = wheels[i]; // @save
        for (const turn of [1, 9]) { // @try
          wheels[i] = String((Number(original) + turn) % 10); // @try
          const candidate = wheels.join(""); // @try
          if (!blocked.has(candidate)) { // @check
            blocked.add(candidate); // @enqueue
            queue.push(candidate); // @enqueue
          }
        }
        wheels[i] = original; // @restore
      }
    }
    level++; // @next
  }
  return -1; // @none
}
