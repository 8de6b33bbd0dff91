from itertools import permutations, product

MOST, LARGEST = 100_000, 10**9


def level_order(tree):
    """A tree here is None or (value, left, right)."""
    nodes = [tree]
    for node in nodes:
        if node:
            nodes.extend(node[1:])
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [node and node[0] for node in nodes]


def is_tree(root):
    places = 1
    for value in root:
        if not places:
            return False
        places += -1 if value is None else 1
    return bool(root) and root[0] is not None


def shapes(values):
    """Every tree that has these values from left to right."""
    if not values:
        yield None
    for at, value in enumerate(values):
        for left, right in product(shapes(values[:at]), shapes(values[at + 1 :])):
            yield value, left, right


def bushy(random, values):
    if not values:
        return None
    at = random.randint(len(values) // 3, (2 * len(values) - 1) // 3)
    return values[at], bushy(random, values[:at]), bushy(random, values[at + 1 :])


def chain(values, side):
    """Each value is the `side` child of the one before it."""
    root = [values[0]]
    for value in values[1:]:
        root += [value, None] if side == "left" else [None, value]
    return root[:-1] if root[-1] is None else root


def valid(root, p, q):
    values = [value for value in root if value is not None]
    return (
        is_tree(root)
        and len(set(values)) == len(values) <= MOST
        and max(map(abs, values)) <= LARGEST
        and p != q
        and {p, q} <= set(values)
    )


def any_case(random, count, pool):
    values = random.sample(pool, count)
    return level_order(bushy(random, values)), *random.sample(values, 2)


def every_pair(values):
    for tree in shapes(values):
        for p, q in permutations(values, 2):
            yield level_order(tree), p, q


def small(random):
    for count in (2, 3, 4, 5):
        yield from every_pair((3, 1, 5, 2, 4)[:count])
    for _ in range(300):
        yield any_case(random, random.randint(6, 25), range(-15, 16))
    yield from every_pair((LARGEST, 0, -LARGEST, -1))


def sized(random, scale):
    """Both nodes are at the bottom of a chain, so that a search from each node is quadratic."""
    count = MOST // 4 * scale
    return chain(range(count), "left"), count - 2, count - 1


def large(random):
    yield chain(range(MOST), "right"), MOST - 1, MOST // 2
    yield any_case(random, MOST, range(-LARGEST, LARGEST + 1))


def example(random, level):
    count = (5, 7, 11, 100)[level]
    values = random.sample(range(1, 2 * count), count)
    root = level_order(bushy(random, values))
    lower = [value for value in root if value is not None][count // 3 :]
    return root, *random.sample(lower, 2)
