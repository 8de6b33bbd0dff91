from itertools import product

MOST, COLDEST, WARMEST = 100_000, 30, 100


def valid(temperatures):
    return 1 <= len(temperatures) <= MOST and all(COLDEST <= t <= WARMEST for t in temperatures)


def small(random):
    for count in range(1, 6):
        for days in product((30, 31, 99, 100), repeat=count):
            yield [list(days)]
    for _ in range(200):
        yield [[random.randint(COLDEST, WARMEST) for _ in range(random.randint(6, 30))]]
    yield [list(range(COLDEST, WARMEST + 1))]
    yield [list(range(WARMEST, COLDEST - 1, -1))]


def sized(random, scale):
    """It only gets colder, so every day waits for the last one."""
    days = [random.randrange(COLDEST, WARMEST) for _ in range(MOST // 4 * scale - 1)]
    return [[*sorted(days, reverse=True), WARMEST]]


def large(random):
    yield [[COLDEST] * MOST]
    yield [[WARMEST - 1] * (MOST - 1) + [WARMEST]]
    yield [[random.randint(COLDEST, WARMEST) for _ in range(MOST)]]


def example(random, level):
    return [[random.randint(COLDEST, WARMEST) for _ in range((4, 6, 9, 100)[level])]]
