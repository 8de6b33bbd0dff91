class Solution:
    def reverseList(self, head):
        nodes, node = [], head
        while node:
            nodes.append(node)
            node = node.next
        values = [node.val for node in nodes]
        for node in nodes:
            node.val = values.pop()
        return head
