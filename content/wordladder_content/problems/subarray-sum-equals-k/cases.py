from itertools import product

MOST, LARGEST, LARGEST_K = 20_000, 1_000, 10**7


def valid(nums, k):
    return 1 <= len(nums) <= MOST and max(map(abs, nums)) <= LARGEST and abs(k) <= LARGEST_K


def small(random):
    for count in (1, 2, 3, 4):
        for *nums, k in product((0, 1, -1, 2), repeat=count + 1):
            yield nums, k
    for _ in range(300):
        yield random.choices(range(-5, 6), k=random.randint(5, 16)), random.randint(-6, 6)
    yield [LARGEST, -LARGEST] * 3, 0
    yield [LARGEST] * 3, LARGEST_K
    yield [-LARGEST] * 3, -LARGEST_K
    yield [-LARGEST] * 3, -2 * LARGEST


def sized(random, scale):
    """Both signs appear throughout, so no inner loop can stop early."""
    return random.choices(range(-LARGEST, LARGEST + 1), k=MOST // 4 * scale), 7


def large(random):
    yield [0] * MOST, 0
    yield [LARGEST] * MOST, LARGEST_K
    yield [-LARGEST] * MOST, -LARGEST_K
    for spread in (1, 5, 50, LARGEST):
        yield random.choices(range(-spread, spread + 1), k=MOST), random.randint(-spread, spread)


def example(random, level):
    nums = random.choices(range(-3, 6), k=(3, 5, 7, 100)[level])
    start = random.randrange(len(nums) - 1)
    return nums, sum(nums[start : start + random.randint(2, 3)])
