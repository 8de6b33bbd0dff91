from itertools import product

MOST, LARGEST = 10_000, 10_000


def valid(intervals):
    return 1 <= len(intervals) <= MOST and all(
        len(pair) == 2 and 0 <= pair[0] <= pair[1] <= LARGEST for pair in intervals
    )


def scattered(random, count, span, longest):
    starts = [random.randint(0, span - longest) for _ in range(count)]
    return [[start, start + random.randint(0, longest)] for start in starts]


def small(random):
    pairs = [(start, end) for end in range(4) for start in range(end + 1)]
    for count in (1, 2, 3):
        for chosen in product(pairs, repeat=count):
            yield [[list(pair) for pair in chosen]]
    for _ in range(300):
        yield [scattered(random, random.randint(4, 15), random.choice((20, 120)), 9)]
    yield [[[LARGEST, LARGEST], [0, 0]]]
    yield [[[LARGEST, LARGEST], [0, 0], [0, LARGEST]]]


def sized(random, scale):
    """Nothing merges, so comparing pairs never gets to stop early."""
    return [[[point, point] for point in random.sample(range(LARGEST), MOST // 4 * scale)]]


def large(random):
    yield [[[0, LARGEST] for _ in range(MOST)]]
    yield [[[start, start + 1] for start in random.sample(range(MOST), MOST)]]
    yield [[[start, start] for start in range(MOST - 1, 0, -1)] + [[0, LARGEST]]]
    for longest in (1, 3, 10, 5_000):
        yield [scattered(random, MOST, LARGEST, longest)]


def example(random, level):
    count = (3, 5, 6, 100)[level]
    starts = random.sample(range(count * 4), count)
    return [[[start, start + random.randint(1, 6)] for start in starts]]
