class CacheNode {
    constructor(key = 0, value = 0) {
        this.key = key;
        this.value = value;
        this.prev = null;
        this.next = null;
    }
}

class LRUCache {
    constructor(capacity) {
        this.capacity = capacity;
        this.nodes = new Map();
        this.head = new CacheNode();
        this.tail = new CacheNode();
        this.head.next = this.tail; // @start
        this.tail.prev = this.head;
    }

    get(key) {
        const node = this.nodes.get(key); // @find
        if (!node) {
            return -1; // @miss
        }
        this.unlink(node);
        this.pushFront(node);
        return node.value; // @hit
    }

    put(key, value) {
        let node = this.nodes.get(key);
        if (node) {
            node.value = value;
            this.unlink(node);
            this.pushFront(node); // @update
            return;
        }
        if (this.nodes.size === this.capacity) { // @full
            const oldest = this.tail.prev;
            this.unlink(oldest);
            this.nodes.delete(oldest.key); // @evict
        }
        node = new CacheNode(key, value);
        this.nodes.set(key, node);
        this.pushFront(node); // @add
    }

    unlink(node) {
        node.prev.next = node.next;
        node.next.prev = node.prev;
    }

    pushFront(node) {
        node.prev = this.head;
        node.next = this.head.next;
        this.head.next.prev = node;
        this.head.next = node;
    }
}
