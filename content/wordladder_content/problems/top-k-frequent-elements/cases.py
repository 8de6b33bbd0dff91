from collections import Counter
from itertools import product

MOST, LARGEST = 100_000, 10_000


def choices_of_k(nums):
    """Each k for which no tie crosses the cut."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def valid(nums, k):
    return 1 <= len(nums) <= MOST and max(map(abs, nums)) <= LARGEST and k in choices_of_k(nums)


def small(random):
    for count in range(1, 7):
        for nums in product((-1, 0, 2), repeat=count):
            for k in choices_of_k(nums):
                yield list(nums), k
    for _ in range(200):
        nums = random.choices(range(-4, 5), k=random.randint(8, 30))
        yield nums, random.choice(choices_of_k(nums))
    yield [1, 2, 2], 2
    yield [LARGEST, -LARGEST, -LARGEST], 1
    yield [LARGEST, 0, -LARGEST, LARGEST, -LARGEST], 2


def sized(random, scale):
    """Many different values, half of which are in the answer."""
    values = random.sample(range(-LARGEST, LARGEST + 1), 5_000 * scale)
    k = len(values) // 2
    nums = values[:k] * 6 + values[k:] * 4
    random.shuffle(nums)
    return nums, k


def large(random):
    yield [-LARGEST] * MOST, 1
    yield list(range(-LARGEST, LARGEST + 1)), 2 * LARGEST + 1
    yield [value for value in range(1, 447) for _ in range(value)], 200
    nums = random.choices(range(-LARGEST, LARGEST + 1), k=MOST)
    yield nums, choices_of_k(nums)[-4]


def example(random, level):
    kinds, count = ((3, 5), (4, 7), (5, 10), (20, 100))[level]
    while True:
        nums = random.choices(random.sample(range(10, 40), kinds), k=count)
        ks = [k for k in choices_of_k(nums)[:-1] if min(level + 1, 2) <= k <= 7]
        if ks:
            return nums, random.choice(ks)
