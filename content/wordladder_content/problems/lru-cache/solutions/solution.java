class LRUCache {
    private static class Node {
        int key, value;
        Node prev, next;

        Node(int key, int value) {
            this.key = key;
            this.value = value;
        }
    }

    private final int capacity;
    private final Map<Integer, Node> nodes = new HashMap<>();
    private final Node head = new Node(0, 0), tail = new Node(0, 0);

    public LRUCache(int capacity) {
        this.capacity = capacity;
        head.next = tail; // @start
        tail.prev = head;
    }

    public int get(int key) {
        Node node = nodes.get(key); // @find
        if (node == null) {
            return -1; // @miss
        }
        unlink(node);
        pushFront(node);
        return node.value; // @hit
    }

    public void put(int key, int value) {
        Node node = nodes.get(key);
        if (node != null) {
            node.value = value;
            unlink(node);
            pushFront(node); // @update
            return;
        }
        if (nodes.size() == capacity) { // @full
            Node oldest = tail.prev;
            unlink(oldest);
            nodes.remove(oldest.key); // @evict
        }
        node = new Node(key, value);
        nodes.put(key, node);
        pushFront(node); // @add
    }

    private void unlink(Node node) {
        node.prev.next = node.next;
        node.next.prev = node.prev;
    }

    private void pushFront(Node node) {
        node.prev = head;
        node.next = head.next;
        head.next.prev = node;
        head.next = node;
    }
}
