class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        # @body
        return 0
