from collections import deque


def minMutation(startGene, endGene, bank):
    genes = set(bank)  # @set
    if endGene not in genes:  # @early
        return -1  # @early
    front, back = deque([startGene]), deque([endGene])  # @seed
    seen_front, seen_back = {startGene}, {endGene}  # @seed
    level = 0  # @seed
    while front and back:  # @level
        if set(front) & set(back):  # @found
            return level  # @found
        queue, seen = front, seen_front  # @level
        if len(back) < len(front):  # @level
            queue, seen = back, seen_back  # @level
        for _ in range(len(queue)):  # @level
            gene = queue.popleft()  # @pop
            for i in range(len(gene)):  # @try
                for letter in "ACGT".replace(gene[i], ""):  # @try
                    candidate = gene[:i] + letter + gene[i + 1 :]  # @try
                    if candidate in genes and candidate not in seen:  # @check
                        seen.add(candidate)  # @enqueue
                        queue.append(candidate)  # @enqueue
        level += 1  # @next
    return -1  # @none
