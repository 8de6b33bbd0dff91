from itertools import combinations_with_replacement, product

MOST, LARGEST = 3_000, 10**5


def valid(nums):
    return 3 <= len(nums) <= MOST and max(map(abs, nums)) <= LARGEST


def small(random):
    for nums in product(range(-2, 3), repeat=3):
        yield (list(nums),)
    for count in (4, 5, 6):
        for nums in combinations_with_replacement(range(-3, 4), count):
            yield (random.sample(nums, count),)
    for _ in range(200):
        yield (random.choices(range(-12, 13), k=random.randint(7, 16)),)
    yield ([LARGEST, -LARGEST, 0],)
    yield ([LARGEST] * 3 + [-LARGEST] * 3,)
    yield ([-LARGEST, LARGEST // 2, LARGEST // 2, LARGEST, -LARGEST // 2, -LARGEST // 2],)


def large(random):
    yield ([0] * MOST,)
    yield (random.sample(range(-LARGEST, LARGEST + 1), MOST),)
    yield (random.choices(range(-40, 41), k=MOST),)


def example(random, level):
    count, spread = ((4, 4), (6, 5), (7, 6), (60, 90))[level]
    a, b = random.randint(-spread, -1), random.randint(0, spread)
    nums = [a, b, -a - b, *random.choices(range(-spread, spread + 1), k=count - 3)]
    return (random.sample(nums, count),)
