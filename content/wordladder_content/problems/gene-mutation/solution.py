from collections import deque


class Solution:
    def minMutation(self, startGene, endGene, bank):
        genes = set(bank)  # @set
        if endGene not in genes:  # @early
            return -1  # @early
        queue = deque([startGene])  # @seed
        genes.discard(startGene)  # @seed
        level = 0  # @seed
        while queue:  # @level
            for _ in range(len(queue)):  # @level
                gene = queue.popleft()  # @pop
                if gene == endGene:  # @test
                    return level  # @found
                letters = list(gene)  # @save
                for i in range(len(letters)):  # @save
                    original = letters[i]  # @save
                    for letter in "ACGT":  # @try
                        if letter == original:  # @try
                            continue  # @try
                        letters[i] = letter  # @try
                        candidate = "".join(letters)  # @try
                        if candidate in genes:  # @check
                            genes.remove(candidate)  # @enqueue
                            queue.append(candidate)  # @enqueue
                    letters[i] = original  # @restore
            level += 1  # @next
        return -1  # @none
