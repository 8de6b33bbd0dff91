from itertools import product

MOST, LOWEST, HIGHEST = 10_000, -(2**31), 2**31 - 1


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


def valid(root):
    values = [value for value in root if value is not None]
    return is_tree(root) and len(values) <= MOST and LOWEST <= min(values) <= max(values) <= HIGHEST


def small(random):
    for count in (1, 2, 3, 4):
        for values in product(range(-1, 2), repeat=count):
            for tree in shapes(values):
                yield [level_order(tree)]
    for values in ((1, 2, 3, 4, 5), (2, 1, 3, 4, 5), (1, 3, 2, 4, 5), (1, 2, 4, 3, 5)):
        for tree in shapes(values):
            yield [level_order(tree)]
    for _ in range(300):
        yield [nearly_sorted(random, random.randint(6, 20), range(-20, 21), 0.5)]
    for count in (1, 2, 3):
        for values in product((LOWEST, 0, HIGHEST), repeat=count):
            for tree in shapes(values):
                yield [level_order(tree)]
    for values in ((LOWEST, LOWEST + 1), (HIGHEST - 1, HIGHEST)):
        for tree in shapes(values):
            yield [level_order(tree)]


def nearly_sorted(random, count, pool, chance_of_swap):
    values = sorted(random.sample(pool, count))
    if random.random() < chance_of_swap:
        at = random.randrange(count // 2, count - 1)
        values[at], values[at + 1] = values[at + 1], values[at]
    return level_order(bushy(random, values))


def sized(random, scale):
    """A valid chain, so that a scan of every subtree is quadratic."""
    return [chain(range(MOST // 4 * scale), "right")]


def large(random):
    yield [chain(range(HIGHEST, HIGHEST - MOST, -1), "left")]
    yield [chain(range(LOWEST, LOWEST + MOST), "right")]
    yield [chain([*range(MOST - 1), MOST - 2], "right")]
    for chance_of_swap in (0, 1) * 4:
        yield [nearly_sorted(random, MOST, range(-(10**9), 10**9), chance_of_swap)]


def example(random, level):
    count = (4, 6, 9, 100)[level]
    return [nearly_sorted(random, count, range(1, 4 * count), 0.5 if level < 3 else 0)]
