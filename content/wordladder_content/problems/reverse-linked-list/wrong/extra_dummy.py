class Solution:
    def reverseList(self, head):
        prev, curr = ListNode(0), head  # noqa: F821
        while curr:
            rest = curr.next
            curr.next = prev
            prev, curr = curr, rest
        return prev
