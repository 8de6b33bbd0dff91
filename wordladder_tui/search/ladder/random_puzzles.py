"""Fresh puzzles, small enough to dry-run aloud."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from wordladder_tui.problems.puzzle import Difficulty
from wordladder_tui.search.ladder.graph import WordGraph
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.rules import Rules
from wordladder_tui.search.ladder.solver import solve_puzzle
from wordladder_tui.search.strategy import Strategy

WIDEST_LAYER = 3


class _Size(NamedTuple):
    letters: int
    moves: int
    extra_words: int


_SIZES = {
    Difficulty.EASY: _Size(letters=3, moves=3, extra_words=2),
    Difficulty.MEDIUM: _Size(letters=4, moves=4, extra_words=4),
    Difficulty.HARD: _Size(letters=5, moves=6, extra_words=6),
}


def random_puzzle(
    rules: Rules, dictionary: Iterable[str], difficulty: Difficulty, seed: int, most_words: int
) -> LadderPuzzle:
    """A puzzle with a branch and a dead end. The same arguments give the same puzzle."""
    size, random = _SIZES[difficulty], Random(seed)
    pool = rules.every_word if rules.word_length else dictionary
    words = [word for word in pool if len(word) == (rules.word_length or size.letters)]
    graph = WordGraph(rules, () if rules.list_forbids else words)
    while True:
        path = [rules.fixed_begin or random.choice(words)]
        for _ in range(size.moves):
            path += _fresh_neighbour(graph, path[-1], path, random)
        chosen = list(path)
        for _ in range(min(size.extra_words, most_words - size.moves)):
            source = random.choice([word for word in chosen if word != path[-1]] or path)
            chosen += _fresh_neighbour(graph, source, chosen, random)
        listed = list_confining(rules, chosen)
        random.shuffle(listed)
        puzzle = LadderPuzzle(rules, path[0], path[-1], tuple(listed))
        if len(path) > size.moves and _teaches(puzzle, size.moves):
            return puzzle


def list_confining(rules: Rules, reachable: Sequence[str]) -> list[str]:
    """The list that keeps a search from the first of these words within them."""
    if not rules.list_forbids:
        return list(reachable[1:])
    inside, everywhere = set(reachable), WordGraph(rules, ())
    fence = (near for word in reachable for near in everywhere.by_letter_swap(word))
    return [word for word in dict.fromkeys(fence) if word not in inside]


def _fresh_neighbour(graph: WordGraph, word: str, used: list[str], random: Random) -> list[str]:
    fresh = [near for near in graph.by_letter_swap(word) if near not in used]
    return random.sample(fresh, min(len(fresh), 1))


def _teaches(puzzle: LadderPuzzle, moves: int) -> bool:
    layers = [layer.parents for layer in solve_puzzle(puzzle, Strategy.SUBSTITUTION).layers]
    if len(layers) != moves + 1 or max(map(len, layers)) > WIDEST_LAYER:
        return False
    fertile = {parent for layer in layers for parents in layer.values() for parent in parents}
    # A dead end beside a way on is a branch too.
    return any(word not in fertile for layer in layers[:-1] for word in layer)
