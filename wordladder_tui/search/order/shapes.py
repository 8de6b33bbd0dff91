"""Graphs and word lists that catch wrong or slow solutions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, pairwise, permutations, product
from random import Random
from string import ascii_lowercase

from wordladder_tui.search.order.puzzle import Edge, OrderPuzzle
from wordladder_tui.search.order.rules import AlienWords, Courses

Rules = type[OrderPuzzle]
Puzzles = Iterator[OrderPuzzle]
Shape = Callable[[Rules, Random, int, int], Puzzles]
"""From a length, whose meaning is each shape's own, and a number of nodes or of words."""
SHAPES: dict[str, Shape] = {}


def shape(function: Shape) -> Shape:
    SHAPES[function.__name__] = function
    return function


def _with_edges(rules: Rules, random: Random, count: int, edges: Sequence[Edge]) -> OrderPuzzle:
    if issubclass(rules, Courses):
        return Courses.from_edges(count, edges, random)
    # Each word leaves the first one a letter earlier than the last did, which gives one edge.
    letters = random.sample(ascii_lowercase, count)
    stem = "".join(letters[first] for first, _ in edges)
    branches = [stem[:at] + letters[then] for at, (_, then) in enumerate(edges)]
    return AlienWords((stem or "".join(letters), *reversed(branches)))


def _shuffled(rules: Rules, random: Random, count: int, edges: Iterable[Edge]) -> OrderPuzzle:
    """So that neither the numbers nor the order of the edges give the answer away."""
    names = random.sample(range(count), count)
    renamed = [(names[first], names[then]) for first, then in edges]
    return _with_edges(rules, random, count, random.sample(renamed, len(renamed)))


def _forward_edges(random: Random, count: int, most: int) -> set[Edge]:
    edges = set[Edge]()
    while len(edges) < min(most, count * (count - 1) // 2):
        first, then = sorted(random.sample(range(count), 2))
        edges.add((first, then))
    return edges


@shape
def every_graph(rules: Rules, random: Random, _: int, size: int) -> Puzzles:
    possible = [(first, then) for first, then in permutations(range(size), 2)]
    for count in range(len(possible) + 1):
        yield from (_with_edges(rules, random, size, it) for it in combinations(possible, count))


@shape
def dense(rules: Rules, random: Random, _: int, size: int) -> Puzzles:
    """With an order, and then with one edge turned round, which may or may not make a cycle."""
    edges = sorted(_forward_edges(random, size, random.randint(size, size * size // 3)))
    yield _shuffled(rules, random, size, edges)
    turned = random.choice(edges)
    yield _shuffled(rules, random, size, [it[::-1] if it == turned else it for it in edges])


@shape
def acyclic(rules: Rules, random: Random, _: int, size: int) -> Puzzles:
    count = random.randint(size // 2 + 1, size)
    edges = _forward_edges(random, count, random.randint(1, 2 * count))
    yield _shuffled(rules, random, count, sorted(edges))


@shape
def tailed_cycle(rules: Rules, random: Random, length: int, size: int) -> Puzzles:
    """A cycle of this length. The other nodes lead into it, out of it, or lie apart."""
    ring, tail = [*pairwise([*range(length), 0])], range(length, size)
    for edges in (pairwise([*tail, 0]), pairwise([0, *tail]), pairwise(tail)):
        yield _shuffled(rules, random, size, [*ring, *edges])


@shape
def one_edge_back(rules: Rules, random: Random, length: int, size: int) -> Puzzles:
    """This many edges, with an order. Then the same with a cycle, deep inside."""
    way = sorted(random.sample(range(size // 2, size), 3))
    edges = sorted({*_forward_edges(random, size, length - 2), *pairwise(way)})
    yield _shuffled(rules, random, size, edges)
    yield _shuffled(rules, random, size, [*edges, (way[-1], way[0])])


@shape
def diamonds(rules: Rules, random: Random, length: int, size: int) -> Puzzles:
    """Each node comes before the next few, so the paths multiply at every one."""
    edges = [(a, b) for a, b in combinations(range(size), 2) if b - a <= length]
    yield _shuffled(rules, random, size, edges)


@shape
def chain(rules: Rules, random: Random, _: int, size: int) -> Puzzles:
    yield _shuffled(rules, random, size, pairwise(range(size)))


@shape
def straight_chains(rules: Rules, random: Random, _: int, size: int) -> Puzzles:
    """Whichever way its edges point, a recursive search goes all the way down one of these."""
    for nodes in (range(size), range(size)[::-1]):
        yield _with_edges(rules, random, size, [*pairwise(nodes)])


@shape
def stars(rules: Rules, random: Random, _: int, size: int) -> Puzzles:
    """One before all the others, one after them all, the same after a chain, and no edges."""
    inward = [*product(range(1, size), [0])]
    for edges in (product([0], range(1, size)), inward, [*inward, *pairwise(range(1, size))], ()):
        yield _shuffled(rules, random, size, edges)


@shape
def every_pair(_: Rules, random: Random, length: int, __: int) -> Puzzles:
    """Of words up to this length over two letters, alone and together."""
    words = ["".join(it) for size in range(length) for it in product("ba", repeat=size + 1)]
    yield from (AlienWords(it) for count in (1, 2) for it in product(words, repeat=count))


@shape
def every_list(_: Rules, random: Random, length: int, size: int) -> Puzzles:
    """Of this many words up to this length, over three letters that first appear in one order."""
    words = ["".join(it) for size in range(length) for it in product("cab", repeat=size + 1)]
    for listed in product(words, repeat=size):
        if "cab".startswith("".join(dict.fromkeys("".join(listed)))):
            yield AlienWords(listed)


def _sorted_words(random: Random, letters: int, lengths: Iterable[int]) -> list[str]:
    alphabet = random.sample(ascii_lowercase, letters)
    spelled: list[list[int]] = [[]]
    for length in lengths:
        # Words that begin alike are what puts an edge deep inside a pair.
        stem = random.choice(spelled)[: random.randint(0, length)]
        spelled.append(stem + random.choices(range(letters), k=length - len(stem)))
    return ["".join(alphabet[it] for it in word) for word in sorted(spelled[1:])]


@shape
def dictionary(_: Rules, random: Random, length: int, size: int) -> Puzzles:
    lengths = [random.randint(1, length) for _ in range(random.randint(size // 2, size))]
    yield AlienWords(tuple(_sorted_words(random, random.randint(2, min(size, 26)), lengths)))


@shape
def two_words_swapped(rules: Rules, random: Random, length: int, size: int) -> Puzzles:
    words = next(dictionary(rules, random, length, size)).as_case()["words"]
    at = random.randrange(len(words) - 1)
    words[at : at + 2] = words[at + 1], words[at]
    yield AlienWords(tuple(words))


@shape
def full_dictionary(_: Rules, random: Random, length: int, size: int) -> Puzzles:
    """Sorted. Then spoiled at its very end by a prefix, and by a cycle."""
    *words, last = _sorted_words(random, len(ascii_lowercase), [length] * size)
    for ending in (last, words[-1][:-1], words[0]):
        yield AlienWords((*words, ending))


@shape
def last_letters(_: Rules, random: Random, length: int, size: int) -> Puzzles:
    """Words that differ only at their ends."""
    letters = random.sample(ascii_lowercase, size)
    yield AlienWords(tuple(letters[-1] * (length - 1) + it for it in letters))
