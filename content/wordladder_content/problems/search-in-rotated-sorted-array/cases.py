MOST, LARGEST = 5_000, 10_000


def rotated(nums, by):
    return nums[by:] + nums[:by]


def valid(nums, target):
    return (
        1 <= len(nums) <= MOST
        and max(map(abs, [*nums, target])) <= LARGEST
        and rotated(nums, nums.index(min(nums))) == sorted(set(nums))
    )


def small(random):
    for count in range(1, 13):
        nums = list(range(-count, count, 2))
        for by in range(count):
            for target in range(-count - 1, count):
                yield rotated(nums, by), target
    for _ in range(200):
        yield example(random, 2)
    for by in range(4):
        for target in (-LARGEST, -1, 0, 1, LARGEST):
            yield rotated([-LARGEST, -1, 0, LARGEST], by), target


def large(random):
    nums = sorted(random.sample(range(1 - LARGEST, LARGEST), MOST))
    for by in (0, 1, MOST // 2, MOST - 1, random.randrange(MOST)):
        for target in (nums[0], nums[-1], nums[by], nums[by - 1], random.choice(nums), LARGEST):
            yield rotated(nums, by), target


def example(random, level):
    count = (7, 11, 15, 100)[level]
    values = sorted(random.sample(range(1, count * 6), count + 1))
    absent = values.pop(random.randrange(count))
    nums = rotated(values, random.randrange(1, count))
    if level in (1, 2) and random.random() < 0.3:
        return nums, absent
    return nums, random.choice(nums[::2])
