from collections import defaultdict, deque


def minMutation(startGene, endGene, bank):
    if endGene not in bank:  # @early
        return -1  # @early
    buckets = defaultdict(list)  # @set
    for gene in bank:  # @set
        for i in range(len(gene)):  # @set
            buckets[gene[:i] + "*" + gene[i + 1 :]].append(gene)  # @set
    queue = deque([startGene])  # @seed
    visited = {startGene}  # @seed
    level = 0  # @seed
    while queue:  # @level
        for _ in range(len(queue)):  # @level
            gene = queue.popleft()  # @pop
            if gene == endGene:  # @test
                return level  # @found
            for i in range(len(gene)):  # @try
                pattern = gene[:i] + "*" + gene[i + 1 :]  # @try
                for candidate in buckets.pop(pattern, []):  # @try
                    if candidate not in visited:  # @check
                        visited.add(candidate)  # @enqueue
                        queue.append(candidate)  # @enqueue
        level += 1  # @next
    return -1  # @none
