"""Graphs that catch wrong or slow solutions, for any problem's rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from random import Random

from wordladder_tui.search.ladder.graph import WordGraph, differences, pattern
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.random_puzzles import list_confining
from wordladder_tui.search.ladder.rules import Rules
from wordladder_tui.search.ladder.solver import solve_puzzle


class Sketch:
    """A graph being drawn, word by word, with no edge that was not asked for."""

    def __init__(self, rules: Rules, random: Random, length: int) -> None:
        self.rules, self.random, self.length = rules, random, length
        self.words: list[str] = []
        self._buckets: defaultdict[str, list[str]] = defaultdict(list)
        self.begin = self.add(rules.fixed_begin or self.any_word())

    def any_word(self) -> str:
        return "".join(self.random.choices(self.rules.alphabet, k=self.length))

    def moved(self, word: str, letters: str = "", positions: Sequence[int] = ()) -> str:
        at = self.random.choice(positions or range(self.length))
        moves = self.rules.moves[word[at]]
        letter = self.random.choice([it for it in moves if it in letters] or moves)
        return word[:at] + letter + word[at + 1 :]

    def touching(self, word: str) -> set[str]:
        """The drawn words that this one equals or is next to."""
        return {
            other
            for at, letter in enumerate(word)
            for other in self._buckets.get(pattern(word, at), ())
            if other == word or other[at] in self.rules.moves[letter]
        }

    def add(self, word: str) -> str:
        self.words.append(word)
        for at in range(self.length):
            self._buckets[pattern(word, at)].append(word)
        return word

    def island(self) -> str:
        while self.touching(word := self.any_word()):
            pass
        return self.add(word)

    def path(self, word: str, moves: int) -> str:
        """Draw a path on from a word, or as much of it as there is room for. Returns its end."""
        for _ in range(moves):
            tries = (self.moved(word) for _ in range(200))
            if not (onward := next((it for it in tries if self.touching(it) == {word}), None)):
                break
            word = self.add(onward)
        return word

    def diamonds(self, word: str, count: int) -> str:
        """Each one doubles the number of shortest paths."""
        while count:
            far = self.moved(self.moved(word))
            sides = [word[:at] + far[at] + word[at + 1 :] for at in differences(word, far)]
            if [self.touching(it) for it in [*sides, far]] == [{word}, {word}, set()]:
                *_, word = map(self.add, [*sides, far])
                count -= 1
        return word

    def puzzle(
        self, end: str, words: Iterable[str] | None = None, listed: bool = False
    ) -> LadderPuzzle:
        """The puzzle over these words, or all drawn, in random order. `listed` lists the begin."""
        reachable = [self.begin, *(it for it in words or self.words if it != self.begin)]
        entries = list_confining(self.rules, list(dict.fromkeys(reachable)))
        entries += [self.begin] if listed else []
        self.random.shuffle(entries)
        return LadderPuzzle(self.rules, self.begin, end, tuple(entries))


Shape = Callable[[Sketch, int], Iterator[LadderPuzzle]]
SHAPES: dict[str, Shape] = {}


def shape(function: Shape) -> Shape:
    SHAPES[function.__name__] = function
    return function


@shape
def cycle(sketch: Sketch, _: int) -> Iterator[LadderPuzzle]:
    """Two neighbours to go round for ever, at each end."""
    sketch.path(sketch.begin, 2)
    end = sketch.island()
    sketch.path(end, 1)
    yield sketch.puzzle(end, listed=not sketch.rules.list_forbids)


@shape
def pairs(sketch: Sketch, _: int) -> Iterator[LadderPuzzle]:
    """Every list of one or two of: the ends, and a word next to the begin."""
    begin, near = sketch.begin, sketch.moved(sketch.begin)
    for end in (sketch.moved(begin), sketch.moved(near), sketch.any_word()):
        for first, second in product([begin, end, near], repeat=2):
            words = tuple(dict.fromkeys([first, second]))
            if begin != end and not (sketch.rules.list_forbids and end in words):
                yield LadderPuzzle(sketch.rules, begin, end, words)


@shape
def tangle(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """A small, dense, random graph. Many of them catch what depends on the order of a search."""
    rules, random = sketch.rules, sketch.random
    edges = [rules.alphabet[0], rules.alphabet[-1]]
    letters = "".join([random.choice(edges), *random.sample(rules.alphabet, random.randint(1, 3))])
    varied = 2 if size <= 8 else 3 if size <= 20 else 4
    positions = random.sample(range(sketch.length), min(sketch.length, varied))
    letters += "".join(sketch.begin[at] for at in positions[:1])
    words = [sketch.begin]
    for _ in range(20 * size):
        word = sketch.moved(random.choice(words[-random.randint(1, size) :]), letters, positions)
        if word not in words and len(words) < size:
            words.append(word)
    end = random.choice(words[max(len(words) // 2, 1) :])
    if len(words) > 3 and random.random() < 0.4:
        cut = random.choice(words[1:])
        words = [it for it in words if it != cut or (it == end and rules.list_forbids)]
    yield sketch.puzzle(end, words, listed=random.random() < (0.05 if rules.list_forbids else 0.4))


@shape
def each_move(sketch: Sketch, _: int) -> Iterator[LadderPuzzle]:
    """For each letter, a ladder that needs it at every position."""
    alphabet, length = sketch.rules.alphabet, sketch.length
    for index, letter in enumerate(alphabet):
        sketch.begin = alphabet[index - 1] * length
        words = [letter * at + sketch.begin[at:] for at in range(length + 1)]
        yield sketch.puzzle(words[-1], words)


@shape
def each_length(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """A long way round for each word length."""
    for length in range(1, sketch.length + 1):
        yield from chain(Sketch(sketch.rules, sketch.random, length), size)


@shape
def chain(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """One path that needs every word, from whichever end it is searched."""
    yield sketch.puzzle(sketch.path(sketch.begin, size))


@shape
def clique(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """At each end, words that are all neighbours, with no way between the two groups."""
    alphabet, rest = sketch.rules.alphabet, sketch.length - 1
    near = [letter + alphabet[0] * rest for letter in alphabet[:size]]
    far = [letter + alphabet[-1] * rest for letter in alphabet[size:]]
    sketch.begin = near[0]
    yield sketch.puzzle(far[-1], near + far)


@shape
def diamonds(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """A few words with a vast number of shortest ladders."""
    yield sketch.puzzle(sketch.diamonds(sketch.begin, size // 3))


@shape
def wide(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """One layer holds nearly every word, and the way on is through its last."""
    rules, begin = sketch.rules, sketch.begin
    graph = WordGraph(rules, ())
    first = [word for at in range(sketch.length) for word in graph.candidates(begin, at)]
    words = dict.fromkeys([begin, *first])
    while len(words) < size - 2:
        words[sketch.moved(sketch.random.choice(first))] = None
    for word in list(words)[1:]:
        sketch.add(word)
    last = max(words, key=lambda word: (len(it := differences(begin, word)), it, word))
    yield sketch.puzzle(sketch.path(last, 3))


def _blob(sketch: Sketch, root: str, letters: str, size: int) -> list[str]:
    words, drawn = [root], {root}
    while len(words) < size:
        word = sketch.moved(sketch.random.choice(words), letters)
        if word not in drawn:
            drawn.add(word)
            words.append(word)
    return words


def _two_blobs(sketch: Sketch, size: int) -> tuple[list[str], list[str]]:
    """Two crowds of words with no letter in common."""
    alphabet, count = sketch.rules.alphabet, 6
    sketch.begin = alphabet[0] * sketch.length
    near = _blob(sketch, sketch.begin, alphabet[:count], size // 2)
    return near, _blob(sketch, alphabet[-1] * sketch.length, alphabet[-count:], size // 2)


@shape
def islands(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """No ladder, and half of the words to rule out from either end."""
    near, far = _two_blobs(sketch, size)
    yield sketch.puzzle(far[0], near + far, listed=True)


@shape
def bridge(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """Two crowds, joined between the words farthest from the two ends."""
    near, far = _two_blobs(sketch, size - sketch.length)
    a = max(near, key=lambda word: len(differences(near[0], word)))
    b = max(far, key=lambda word: len(differences(far[0], word)))
    span = [b[:at] + a[at:] for at in range(1, sketch.length)]
    yield sketch.puzzle(far[0], near + span + far)


@shape
def dead_ends(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """One shortest ladder, with a vast number of paths that lead nowhere from either end."""
    count = size // 9
    sketch.diamonds(sketch.begin, count)
    end = sketch.path(sketch.begin, 3 * count)
    sketch.diamonds(end, count)
    yield sketch.puzzle(end)


@shape
def empty_list(sketch: Sketch, _: int) -> Iterator[LadderPuzzle]:
    yield LadderPuzzle(sketch.rules, sketch.begin, sketch.moved(sketch.begin), ())


@shape
def same_ends(sketch: Sketch, _: int) -> Iterator[LadderPuzzle]:
    sketch.path(sketch.begin, 2)
    yield sketch.puzzle(sketch.begin)


@shape
def scattered(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """For a list that forbids: random obstacles on the way to the farthest word."""
    rules = sketch.rules
    end = rules.alphabet[len(rules.alphabet) // 2] * sketch.length
    others = [word for word in rules.every_word if word not in (sketch.begin, end)]
    yield LadderPuzzle(rules, sketch.begin, end, tuple(sketch.random.sample(others, size)))


@shape
def walled_in(sketch: Sketch, _: int) -> Iterator[LadderPuzzle]:
    """For a list that forbids: every word but the end can be reached."""
    end = sketch.island()
    yield LadderPuzzle(sketch.rules, sketch.begin, end, tuple(list_confining(sketch.rules, [end])))


@shape
def in_the_way(sketch: Sketch, size: int) -> Iterator[LadderPuzzle]:
    """For a list that forbids: open country, with obstacles on and beside the direct routes."""
    rules, random, end = sketch.rules, sketch.random, sketch.begin
    while end == sketch.begin:
        for _ in range(random.randint(3, 6)):
            end = sketch.moved(end)
    direct = solve_puzzle(LadderPuzzle(rules, sketch.begin, end, ())).ladders()
    near = sorted({word for ladder in direct for word in ladder})
    others = [it for it in (*near, *map(sketch.moved, near)) if it not in (sketch.begin, end)]
    blocked = dict.fromkeys(random.choices(others, k=random.randint(1, size)))
    yield LadderPuzzle(rules, sketch.begin, end, tuple(blocked))
