class Node:
    def __init__(self, key=0, value=0):
        self.key, self.value = key, value
        self.prev = self.next = None


class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.nodes = {}
        self.head, self.tail = Node(), Node()
        self.head.next, self.tail.prev = self.tail, self.head  # @start

    def get(self, key):
        if key not in self.nodes:
            return -1  # @miss
        node = self.nodes[key]  # @find
        self.unlink(node)
        self.push_front(node)
        return node.value  # @hit

    def put(self, key, value):
        if key in self.nodes:
            node = self.nodes[key]
            node.value = value
            self.unlink(node)
            self.push_front(node)  # @update
            return
        if len(self.nodes) == self.capacity:  # @full
            oldest = self.tail.prev
            self.unlink(oldest)
            del self.nodes[oldest.key]  # @evict
        node = self.nodes[key] = Node(key, value)
        self.push_front(node)  # @add

    def unlink(self, node):
        node.prev.next = node.next
        node.next.prev = node.prev

    def push_front(self, node):
        node.prev, node.next = self.head, self.head.next
        self.head.next.prev = node
        self.head.next = node
