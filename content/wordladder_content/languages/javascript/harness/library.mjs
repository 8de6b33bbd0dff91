// What interview sites provide: the nodes, and the containers of the @datastructures-js packages.

export function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

export function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

export class Queue {
  #items;
  #head = 0;

  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new Queue(items); }
  enqueue(item) { this.#items.push(item); return this; }
  push(item) { return this.enqueue(item); }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items.at(-1); }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
  clone() { return new Queue(this.toArray()); }
  clear() { this.#head = this.#items.length; }
}

export class Deque {
  #items = new Map();
  #head = 0;

  constructor(items = []) { for (const item of items) this.pushBack(item); }
  static fromArray(items) { return new Deque(items); }
  pushBack(item) { this.#items.set(this.#head + this.size(), item); return this; }
  pushFront(item) { this.#items.set(--this.#head, item); return this; }
  popFront() { return this.isEmpty() ? null : this.#take(this.#head++); }
  popBack() { return this.isEmpty() ? null : this.#take(this.#head + this.size() - 1); }
  front() { return this.#items.get(this.#head) ?? null; }
  back() { return this.#items.get(this.#head + this.size() - 1) ?? null; }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  toArray() { return Array.from({ length: this.size() }, (_, i) => this.#items.get(this.#head + i)); }
  clone() { return new Deque(this.toArray()); }
  clear() { this.#items.clear(); }
  #take(place) { const item = this.#items.get(place); this.#items.delete(place); return item; }
}

export class PriorityQueue {
  #heap = [];
  #compare;

  constructor(compare, items = []) {
    this.#compare = compare.compare ?? compare;
    for (const item of items) this.enqueue(item);
  }

  static fromArray(items, order) {
    return items.reduce((queue, item) => queue.enqueue(item), new this(order));
  }

  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }

  dequeue() {
    const heap = this.#heap, first = this.front(), item = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (this.#compare(item, heap[child]) <= 0) break;
      heap[at] = heap[child];
    }
    if (heap.length) heap[at] = item;
    return first;
  }

  push(...values) { return this.enqueue(...values); }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  back() { return this.toArray().at(-1) ?? null; }
  contains(test) { return this.#heap.some(test); }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this.#heap].sort(this.#compare); }
  clear() { this.#heap = []; }
}

// Older versions took { priority }, or a priority with each item, and gave back both.
const ordered = (sign) => class extends PriorityQueue {
  #priority;

  constructor(options) {
    const key = typeof options === "function" ? options : (it) => it?.priority ?? it;
    super(options?.compare ?? ((a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)))));
    this.#priority = options?.priority;
  }

  enqueue(element, priority = this.#priority?.(element)) {
    return super.enqueue(priority === undefined ? element : { priority, element });
  }
};

export const MinPriorityQueue = ordered(1);
export const MaxPriorityQueue = ordered(-1);
