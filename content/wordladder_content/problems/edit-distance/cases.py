from itertools import product
from string import ascii_lowercase

MOST = 500
WORDS = (
    ("at", "to", "on", "no", "an"),
    ("cat", "act", "tap", "pan", "ant", "tan"),
    ("star", "tart", "rest", "east", "tear", "seat"),
)


def valid(word1, word2):
    return all(len(word) <= MOST and set(word) <= set(ascii_lowercase) for word in (word1, word2))


def made_of(random, letters, count):
    return "".join(random.choices(letters, k=count))


def small(random):
    words = ["".join(word) for count in range(4) for word in product("abc", repeat=count)]
    yield from sorted(product(words, repeat=2), key=lambda pair: len(pair[0] + pair[1]))
    for _ in range(250):
        yield [made_of(random, "abcz", random.randint(2, 10)) for _ in range(2)]
    yield "", "z" * MOST
    yield "a" * MOST, ""


def large(random):
    yield "a" * MOST, "b" * MOST
    yield "z" * MOST, "z" * MOST
    yield "ab" * (MOST // 2), "ba" * (MOST // 2)
    yield "q", made_of(random, ascii_lowercase, MOST)
    for letters in ("abc", ascii_lowercase):
        yield made_of(random, letters, MOST), made_of(random, letters, MOST - 7)


def example(random, level):
    if level == 3:
        return made_of(random, "aenrst", 10), made_of(random, "aenrst", 12)
    return random.sample(WORDS[level], 2)
