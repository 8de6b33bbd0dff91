from itertools import product

MOST = 50_000
PRINTABLE = "".join(map(chr, range(32, 127)))


def valid(s):
    return len(s) <= MOST and set(s) <= set(PRINTABLE)


def small(random):
    for count in range(7):
        for letters in product("abc", repeat=count):
            yield ("".join(letters),)
    for _ in range(300):
        letters = random.sample(PRINTABLE, random.randint(2, 10))
        yield ("".join(random.choices(letters, k=random.randint(5, 20))),)
    for s in (" ", "  ", "aA", "a b", "0P0p", '"\\"', PRINTABLE, PRINTABLE + " ~"):
        yield (s,)


def large(random):
    yield ((PRINTABLE * MOST)[:MOST],)
    yield ("a" * MOST,)
    yield ("a" * (MOST - len(PRINTABLE)) + PRINTABLE,)
    for count in (2, 26, 60, 95):
        yield ("".join(random.choices(PRINTABLE[-count:], k=MOST)),)


def example(random, level):
    letters = "abcdefghijkl"[: (3, 4, 5, 12)[level]]
    return ("".join(random.choices(letters, k=(4, 6, 9, 100)[level])),)
