class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        # @body
        return 0
