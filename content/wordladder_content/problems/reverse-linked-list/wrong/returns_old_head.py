class Solution:
    def reverseList(self, head):
        prev, curr = None, head
        while curr:
            rest = curr.next
            curr.next = prev
            prev, curr = curr, rest
        return head
