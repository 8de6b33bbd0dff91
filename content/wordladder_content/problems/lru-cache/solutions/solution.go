type Node struct {
    key, value int
    prev, next *Node
}

type LRUCache struct {
    capacity   int
    nodes      map[int]*Node
    head, tail *Node
}

func Constructor(capacity int) LRUCache {
    head, tail := &Node{}, &Node{}
    head.next, tail.prev = tail, head // @start
    return LRUCache{capacity, map[int]*Node{}, head, tail}
}

func (c *LRUCache) Get(key int) int {
    node, ok := c.nodes[key] // @find
    if !ok {
        return -1 // @miss
    }
    c.unlink(node)
    c.pushFront(node)
    return node.value // @hit
}

func (c *LRUCache) Put(key int, value int) {
    if node, ok := c.nodes[key]; ok {
        node.value = value
        c.unlink(node)
        c.pushFront(node) // @update
        return
    }
    if len(c.nodes) == c.capacity { // @full
        oldest := c.tail.prev
        c.unlink(oldest)
        delete(c.nodes, oldest.key) // @evict
    }
    node := &Node{key: key, value: value}
    c.nodes[key] = node
    c.pushFront(node) // @add
}

func (c *LRUCache) unlink(node *Node) {
    node.prev.next = node.next
    node.next.prev = node.prev
}

func (c *LRUCache) pushFront(node *Node) {
    node.prev, node.next = c.head, c.head.next
    c.head.next.prev = node
    c.head.next = node
}
