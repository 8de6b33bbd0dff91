class Solution:
    def reverseList(self, head):
        prev, curr = None, head  # @start
        while curr:
            rest = curr.next  # @save
            curr.next = prev  # @turn
            prev, curr = curr, rest  # @move
        return prev  # @answer
