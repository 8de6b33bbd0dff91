"""From a puzzle and a strategy to a solution."""

from collections.abc import Iterable, Iterator
from functools import cache

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.search.bfs import LevelSet, Neighbours, search, watched
from wordladder_tui.search.ladder.graph import WordGraph
from wordladder_tui.search.ladder.puzzle import LadderPuzzle, checked_ends
from wordladder_tui.search.ladder.rules import RULES, WORD_LADDER, Rules
from wordladder_tui.search.ladder.solution import Obstacle, Solution
from wordladder_tui.search.strategy import DEFAULT_STRATEGY, Strategy


class Solver:
    """Answers many questions about one word list, remembering the neighbours that it has found."""

    def __init__(
        self,
        words: Iterable[str],
        *,
        strategy: Strategy | str = DEFAULT_STRATEGY,
        problem: str = WORD_LADDER.id,
    ) -> None:
        self._graph = WordGraph(*_checked_words(words, problem))
        chosen = _checked_strategy(strategy)
        self._two_ended = chosen is Strategy.BIDIRECTIONAL
        self._neighbours = cache(_neighbour_rule(self._graph, chosen))

    def solve(self, begin: str, end: str) -> Solution:
        begin, end = checked_ends(self._graph.rules, begin, end)
        level_sets = search((begin,), self._neighbours, (end,), two_ended=self._two_ended)
        return read_solution(self._graph, begin, end, level_sets)


def solve(
    begin: str,
    end: str,
    words: Iterable[str],
    *,
    strategy: Strategy | str = DEFAULT_STRATEGY,
    problem: str = WORD_LADDER.id,
) -> Solution:
    """The shortest ladders from `begin` to `end` over `words`."""
    rules, listed = _checked_words(words, problem)
    puzzle = LadderPuzzle(rules, *checked_ends(rules, begin, end), listed)
    return solve_puzzle(puzzle, _checked_strategy(strategy))


def solve_puzzle(
    puzzle: LadderPuzzle, strategy: Strategy = DEFAULT_STRATEGY, watcher: Watcher | None = None
) -> Solution:
    level_sets = level_sets_of(puzzle, strategy, watcher)
    return read_solution(puzzle.graph, puzzle.begin, puzzle.end, level_sets)


def level_sets_of(
    puzzle: LadderPuzzle, strategy: Strategy, watcher: Watcher | None = None
) -> Iterator[LevelSet[str]]:
    neighbours = watched(_neighbour_rule(puzzle.graph, strategy), watcher)
    two_ended = strategy is Strategy.BIDIRECTIONAL
    return search((puzzle.begin,), neighbours, (puzzle.end,), two_ended=two_ended)


def read_solution(
    graph: WordGraph, begin: str, end: str, level_sets: Iterator[LevelSet[str]]
) -> Solution:
    """Take levels up to the first meeting, leaving the rest unmade."""
    if obstacle := obstacle_before_search(graph, begin, end):
        return Solution(graph.rules, [], obstacle)
    taken = []
    for latest in level_sets:
        taken.append(latest)
        if latest.meeting:
            return Solution(graph.rules, taken, None)
    return Solution(graph.rules, taken, "unreachable")


def obstacle_before_search(graph: WordGraph, begin: str, end: str) -> Obstacle | None:
    if graph.forbids(begin) or graph.forbids(end):
        return "forbidden"
    return None if end in graph.allowed else "end_unlisted"


def _neighbour_rule(graph: WordGraph, strategy: Strategy) -> Neighbours[str]:
    return graph.by_buckets if strategy is Strategy.BUCKETS else graph.by_letter_swap


def _checked_strategy(name: str) -> Strategy:
    if name not in tuple(Strategy):
        raise InputError("unknown_choice", name=name, choices=", ".join(Strategy))
    return Strategy(name)


def _checked_words(words: Iterable[str], problem: str) -> tuple[Rules, tuple[str, ...]]:
    if problem not in RULES:
        raise InputError("unknown_choice", name=problem, choices=", ".join(RULES))
    if isinstance(words, str):
        raise InputError("not_a_list", name="words")
    rules, listed = RULES[problem], tuple(words)
    # One pass over the joined text is far quicker than checking each word.
    if "".join(listed).encode(errors="replace").translate(None, rules.alphabet.encode()):
        listed = tuple(map(rules.word, listed))
    return rules, listed
