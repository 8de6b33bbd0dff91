from itertools import combinations

MOST, LARGEST_COIN, LARGEST = 12, 2**31 - 1, 10_000


def valid(coins, amount):
    return (
        1 <= len(coins) <= MOST
        and all(1 <= coin <= LARGEST_COIN for coin in coins)
        and 0 <= amount <= LARGEST
    )


def small(random):
    for amount in range(15):
        for count in (1, 2, 3):
            for coins in combinations(range(1, 9), count):
                yield random.sample(coins, count), amount
    for _ in range(200):
        yield random.sample(range(2, 40), random.randint(2, 6)), random.randint(15, 100)
    yield [LARGEST_COIN], 0
    yield [LARGEST_COIN], 2
    yield [1, LARGEST_COIN], 3
    yield [LARGEST_COIN, 2, LARGEST_COIN - 1], 5
    yield [LARGEST], LARGEST


def large(random):
    yield list(range(411, 423)), 9864
    yield [1], LARGEST
    yield list(range(1, MOST + 1)), LARGEST
    yield list(range(2, 2 * MOST + 1, 2)), LARGEST - 1
    yield list(range(102, 126, 2)), LARGEST - 1
    for _ in range(10):
        yield random.sample(range(20, 600), MOST), LARGEST - random.randrange(500)


def example(random, level):
    if level == 3:
        return sorted(random.sample(range(3, 30), 4)), 100
    coins = sorted(random.sample(range(1, 5 + level), (2, 2, 3)[level]))
    return coins, (5, 7, 8)[level]
