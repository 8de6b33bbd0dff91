from collections import Counter
from itertools import product

MOST, LARGEST = 10_000, 10**9


def valid(nums, target):
    pairs, seen = 0, Counter()
    for value in nums:
        pairs += seen[target - value]
        seen[value] += 1
    return pairs == 1 and len(nums) <= MOST and max(map(abs, [*nums, target])) <= LARGEST


def small(random):
    for count in (2, 3, 4):
        for *nums, target in product(range(-2, 3), repeat=count + 1):
            if valid(nums, target):
                yield nums, target
    for _ in range(200):
        yield example(random, 2)
    yield [LARGEST, -LARGEST, LARGEST - 1], 0
    yield [-LARGEST, 5, LARGEST - 5], LARGEST
    yield [LARGEST, LARGEST, -LARGEST + 7, -7], -LARGEST


def sized(random, scale):
    """The pair lies at the two ends of what a pair of loops reaches last."""
    nums = [4 * value for value in random.sample(range(LARGEST // 8), MOST // 4 * scale - 2)]
    return [*nums, 1, 5], 6


def large(random):
    nums, target = sized(random, 4)
    yield nums[::-1], target
    yield [0] * (MOST // 2) + [1, 5] + [8] * (MOST // 2 - 2), target
    # Half of the target, at an index past those that Java keeps one boxed copy of.
    yield [*range(1000, 1200), 5, 4, 6], 10
    for _ in range(6):
        random.shuffle(nums)
        yield [-value for value in nums], -target


def example(random, level):
    count = (4, 6, 8, 120)[level]
    while True:
        nums = random.sample(range(-count, count * count), count)
        target = random.choice(nums[:-2]) + random.choice(nums[-2:])
        if valid(nums, target):
            return nums, target
