from itertools import product

MOST_CALLS, MOST_CAPACITY, LARGEST_KEY, LARGEST_VALUE = 200_000, 3000, 10_000, 100_000
LIMITS = {"get": [LARGEST_KEY], "put": [LARGEST_KEY, LARGEST_VALUE]}


def valid(operations, arguments):
    if operations[:1] != ["LRUCache"] or not len(operations) == len(arguments) <= MOST_CALLS + 1:
        return False
    if len(arguments[0]) != 1 or not 1 <= arguments[0][0] <= MOST_CAPACITY:
        return False
    return all(
        name in LIMITS
        and len(call) == len(LIMITS[name])
        and all(0 <= number <= limit for number, limit in zip(call, LIMITS[name]))
        for name, call in zip(operations[1:], arguments[1:])
    )


def case(capacity, calls):
    """A call is [key] for a get, and [key, value] for a put."""
    names = ["get" if len(call) == 1 else "put" for call in calls]
    return ["LRUCache", *names], [[capacity], *calls]


def mixed(random, count, keys, values):
    return [
        [random.choice(keys), random.choice(values)][: random.randint(1, 2)] for _ in range(count)
    ]


def small(random):
    """Every short run on three keys that starts with a put, and then a get of each key."""
    for count in range(5):
        for capacity in (1, 2) if count < 4 else (2,):
            for moves in product(product((1, 2, 3), (1, 2)), repeat=count):
                calls = [[key, 20 + 10 * at][:size] for at, (key, size) in enumerate(moves)]
                yield case(capacity, [[1, 10], *calls, [1], [2], [3]])
    for _ in range(250):
        capacity = random.randint(1, 6)
        yield case(capacity, mixed(random, 40, range(capacity + 3), range(10)))
    yield case(1, [[0]])
    yield case(1, [[0, 0], [0], [1, 0], [0], [1]])
    yield case(MOST_CAPACITY, [[LARGEST_KEY, LARGEST_VALUE], [0], [0, 0], [LARGEST_KEY], [0]])


def sized(random, scale):
    """The capacity grows with the calls, so that a scan in each call is quadratic."""
    capacity = MOST_CAPACITY // 4 * scale
    calls = [[key, key] for key in range(capacity)]
    count = MOST_CALLS // 4 * scale - capacity
    return case(capacity, calls + mixed(random, count, range(capacity * 5 // 4), range(100)))


def large(random):
    calls = mixed(random, MOST_CALLS // 4, range(LARGEST_KEY + 1), range(LARGEST_VALUE + 1))
    yield case(MOST_CAPACITY, calls)
    yield case(1, mixed(random, 5000, range(3), range(100)))


def example(random, level):
    capacity, count = ((2, 2), (2, 4), (3, 7), (6, 90))[level]
    keys, values = range(1, capacity + 3), range(10, 100)
    *first, extra = ([key, random.choice(values)] for key in random.sample(keys, capacity + 1))
    calls = mixed(random, count, keys, values)
    return case(capacity, [*first, calls[0], extra, *calls[1:], first[0][:1]])
