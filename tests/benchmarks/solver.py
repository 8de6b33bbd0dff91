import os
from collections import deque
from functools import partial
from itertools import product
from random import Random
from statistics import median
from string import ascii_lowercase

import networkx

from tests.benchmarks.measuring import Row, medians, peak_megabytes, timed
from wordladder_tui import Solver, solve
from wordladder_tui.base.content import dictionary
from wordladder_tui.base.files import read_text
from wordladder_tui.search.ladder.graph import WordGraph
from wordladder_tui.search.ladder.rules import WORD_LADDER
from wordladder_tui.search.ladder.shapes import Sketch
from wordladder_tui.search.ladder.word_lists import parse_words


def textbook(begin, end, word_list):
    words, queue = set(word_list), deque([(begin, 1)])
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for i in range(len(word)):
            for letter in ascii_lowercase:
                candidate = word[:i] + letter + word[i + 1 :]
                if candidate in words:
                    words.remove(candidate)
                    queue.append((candidate, length + 1))
    return 0


def five_letter_words():
    """The file in $WORDS, or the dictionary's, topped up with the starts of six-letter words."""
    if file := os.environ.get("WORDS"):
        return [word for word in parse_words(read_text(file), WORD_LADDER).words if len(word) == 5]
    words = dict.fromkeys(word for word in dictionary() if len(word) == 5)
    starts = sorted({word[:5] for word in dictionary() if len(word) == 6} - words.keys())
    return [*words, *Random(0).sample(starts, 5000 - len(words))]


def one_chain(size):
    """Two neighbours a word, at any size."""
    sketch = Sketch(WORD_LADDER, Random(0), 8)
    return sketch.begin, sketch.path(sketch.begin, size), "\n".join(sketch.words)


def two_crowds(size):
    """No ladder, and more neighbours a word as the list grows, as in a real dictionary."""
    near, far = (product(letters, repeat=6) for letters in ("abcdefg", "tuvwxyz"))
    crowds = ([*map("".join, crowd)][: size // 2] for crowd in (near, far))
    return "aaaaaa", "tttttt", "\n".join(word for crowd in crowds for word in crowd)


def load_and_search(begin, end, text):
    return solve(begin, end, parse_words(text, WORD_LADDER).words).answer


def rows():
    words, random = five_letter_words(), Random(1)
    near = WordGraph(WORD_LADDER, words).by_letter_swap
    graph = networkx.Graph((word, other) for word in words for other in near(word))
    component = sorted(max(networkx.connected_components(graph), key=len))
    pairs = [random.sample(component, 2) for _ in range(200)]
    assert all(solve(*it, words).answer == textbook(*it, words) for it in pairs[:20])

    def first_answer(begin, end, words):
        return solve(begin, end, words).answer

    times = [[timed(it, *pair, words) for it in (first_answer, textbook)] for pair in pairs]
    yield Row("first answer / the textbook BFS", *map(median, zip(*times, strict=True)), 0.1)

    solver = Solver(words)
    ways = [
        lambda *pair: solver.solve(*pair).answer,
        partial(networkx.shortest_path_length, graph),
    ]
    for name in ("the first 2,000 further answers", "the next 2,000"):
        fresh = [random.sample(component, 2) for _ in range(2000)]
        times = [[timed(way, *pair) for way in ways] for pair in fresh]
        yield Row(f"{name} / networkx", *map(median, zip(*times, strict=True)), 1.1)

    for name, make in (("a chain", one_chain), ("denser", two_crowds)):
        inputs = [make(50_000), make(5000)]
        runs = [partial(timed, load_and_search, *it) for it in inputs]
        yield Row(f"time for 50,000 words / 5,000, {name}", *medians(runs, 7), 15)
        peaks = (peak_megabytes(load_and_search, *it) for it in inputs)
        yield Row(f"memory for 50,000 words / 5,000, {name}", *peaks, 15, "MB")
