class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.pairs = []

    def get(self, key):
        for other, value in self.pairs:
            if other == key:
                self.put(key, value)
                return value
        return -1

    def put(self, key, value):
        others = [pair for pair in self.pairs if pair[0] != key]
        self.pairs = [(key, value), *others][: self.capacity]
