from itertools import product

MOST, LARGEST = 100_000, 10_000


def valid(prices):
    return 1 <= len(prices) <= MOST and all(0 <= price <= LARGEST for price in prices)


def small(random):
    for count in range(1, 6):
        for prices in product(range(4), repeat=count):
            yield (list(prices),)
    for _ in range(300):
        yield (random.choices(range(50), k=random.randint(6, 20)),)
    for prices in ([LARGEST], [0, LARGEST], [LARGEST, 0], [LARGEST - 1, LARGEST, LARGEST]):
        yield (prices,)


def sized(random, scale):
    """A noisy fall: there is a small profit nearly everywhere."""
    count = MOST // 4 * scale
    return (
        [(LARGEST - 50) * (count - day) // count + random.randrange(50) for day in range(count)],
    )


def large(random):
    prices = sorted(random.choices(range(LARGEST + 1), k=MOST))
    yield (prices,)
    yield (prices[::-1],)
    yield ([5] * (MOST - 2) + [0, LARGEST],)
    yield (random.choices(range(LARGEST + 1), k=MOST),)


def example(random, level):
    if level < 3:
        return (random.sample(range(1, 13), 5 + 2 * level),)
    prices = [30]
    for _ in range(99):
        prices.append(max(1, prices[-1] + random.randint(-5, 5)))
    return (prices,)
