from itertools import product

MOST, BRACKETS, PAIRS = 10_000, "()[]{}", ("()", "[]", "{}")


def valid(s):
    return 1 <= len(s) <= MOST and set(s) <= set(BRACKETS)


def balanced(random, pairs):
    s = ""
    for _ in range(pairs):
        at = random.randint(0, len(s))
        s = s[:at] + random.choice(PAIRS) + s[at:]
    return s


def swapped(random, s):
    at = random.randrange(len(s) // 2, len(s) - 1)
    return s[:at] + s[at + 1] + s[at] + s[at + 2 :]


def small(random):
    for count in (1, 2, 3, 4):
        for chars in product(BRACKETS, repeat=count):
            yield ["".join(chars)]
    for _ in range(200):
        s = balanced(random, random.randint(3, 10))
        yield [s]
        yield [swapped(random, s)]
    yield ["([([)]])"]
    for depth in (128, 256):
        yield ["(" * depth]
        yield ["[" * depth + "]" * depth]


def large(random):
    half = MOST // 2
    yield ["(" * MOST]
    yield ["]" * MOST]
    yield ["{}" * half]
    yield ["(" * half + ")" * (half - 1) + "]"]
    for _ in range(10):
        pairs = random.choices(PAIRS, k=half)
        s = "".join(pair[0] for pair in pairs) + "".join(pair[1] for pair in pairs[::-1])
        yield [s]
        yield [swapped(random, balanced(random, half))]


def example(random, level):
    s = balanced(random, (3, 4, 6, 50)[level])
    return [swapped(random, s) if level in (1, 2) and random.random() < 0.5 else s]
