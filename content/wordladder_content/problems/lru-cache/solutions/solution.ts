class CacheNode {
    key: number;
    value: number;
    prev!: CacheNode;
    next!: CacheNode;

    constructor(key = 0, value = 0) {
        this.key = key;
        this.value = value;
    }
}

class LRUCache {
    private capacity: number;
    private nodes = new Map<number, CacheNode>();
    private head = new CacheNode();
    private tail = new CacheNode();

    constructor(capacity: number) {
        this.capacity = capacity;
        this.head.next = this.tail; // @start
        this.tail.prev = this.head;
    }

    get(key: number): number {
        const node = this.nodes.get(key); // @find
        if (!node) {
            return -1; // @miss
        }
        this.unlink(node);
        this.pushFront(node);
        return node.value; // @hit
    }

    put(key: number, value: number): void {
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

    private unlink(node: CacheNode): void {
        node.prev.next = node.next;
        node.next.prev = node.prev;
    }

    private pushFront(node: CacheNode): void {
        node.prev = this.head;
        node.next = this.head.next;
        this.head.next.prev = node;
        this.head.next = node;
    }
}
