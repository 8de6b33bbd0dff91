MOST = 8


def valid(n):
    return 1 <= n <= MOST


def small(random):
    for n in range(1, MOST + 1):
        yield [n]


def large(random):
    yield [MOST]


def example(random, level):
    return [(2, 3, 3, 5)[level]]
