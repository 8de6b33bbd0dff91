from itertools import product

MOST = LARGEST = 5000


def valid(head):
    return len(head) <= MOST and all(abs(value) <= LARGEST for value in head)


def any_values(random, count):
    return [random.randint(-LARGEST, LARGEST) for _ in range(count)]


def small(random):
    for count in range(7):
        for values in product((1, 2, 0), repeat=count):
            yield [list(values)]
    for _ in range(200):
        yield [any_values(random, random.randint(7, 30))]
    yield [[-1]]
    yield [[LARGEST, -1, 0, -LARGEST]]


def sized(random, scale):
    return [any_values(random, MOST // 4 * scale)]


def large(random):
    yield [[0] * MOST]
    yield [list(range(MOST))]
    for _ in range(10):
        yield sized(random, 4)


def example(random, level):
    count = (3, 4, 6, 100)[level]
    return [random.sample(range(1, 3 * count), count)]
