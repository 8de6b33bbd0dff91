from itertools import product
from string import ascii_lowercase

MOST, LONGEST = 10_000, 100
LETTERS = ascii_lowercase
FAMILIES = [
    "act cat",
    "top pot opt",
    "now won own",
    "dog god",
    "arm ram",
    "to",
    "too",
    "sun",
    "lap pal",
]


def valid(strs):
    return 1 <= len(strs) <= MOST and all(
        len(word) <= LONGEST and set(word) <= set(LETTERS) for word in strs
    )


def words(random, count, length, letters=LETTERS):
    return ["".join(random.choices(letters, k=length)) for _ in range(count)]


def small(random):
    pool = ["", "a", "b", "ab", "ba", "aa", "bb", "ac", "aab", "abb", "aba"]
    for count in (1, 2, 3):
        for strs in product(pool, repeat=count):
            yield (list(strs),)
    for _ in range(200):
        yield (words(random, random.randint(4, 12), random.randint(1, 4), "abcz"),)
    # Counts that read the same with no separator, and products that overflow.
    yield (["a" + "b" * 11, "a" * 11 + "b"],)
    yield (["b" + "d" * 10, "b" * 10 + "c"],)
    yield (["a" * 64 + "b", "a" * 64 + "c", "a" * LONGEST, "a" * 99],)
    yield (["z" * LONGEST, LETTERS, LETTERS[::-1], "", ""],)


def sized(random, scale):
    """Nearly every word starts a group of its own."""
    return (words(random, MOST // 4 * scale, 12),)


def large(random):
    yield (words(random, MOST, LONGEST),)
    yield (words(random, MOST, LONGEST, "abc"),)
    yield (words(random, MOST, 4),)
    yield ([""] * MOST,)


def example(random, level):
    if level == 3:
        return (words(random, 100, 3, "aest"),)
    pool = " ".join(random.sample(FAMILIES, 4 + level)).split()
    return (random.sample(pool, min(len(pool), 4 + 2 * level)),)
