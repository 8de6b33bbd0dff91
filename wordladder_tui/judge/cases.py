"""One case: a puzzle within the problem's limits, with the solver's answer."""

from typing import NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solution import Answer
from wordladder_tui.core.solver import Strategy, solve_puzzle
from wordladder_tui.lesson.problems import Problem

MOST_ANSWER_WORDS = 100_000
TINY = 40


class Case(NamedTuple):
    puzzle: Puzzle
    expected: Answer
    work: int
    """Roughly how many words a solution has to touch."""
    slow: str | None = None
    """What a time-out on this case suggests."""
    shows_growth: bool = False
    """One of two cases of one shape, of which the second is four times the size."""

    @property
    def line(self) -> str:
        values = self.puzzle.as_case().values()
        return "\t".join(it if isinstance(it, str) else "[" + " ".join(it) for it in values) + "\n"

    def accepts(self, answer: object) -> bool:
        return same_answer(answer, self.expected)


def same_answer(answer: object, expected: object) -> bool:
    """Ladders may come in any order."""
    if isinstance(expected, list):
        return isinstance(answer, list) and sorted(map(repr, answer)) == sorted(map(repr, expected))
    return answer == expected and not isinstance(answer, bool)


def case_of(problem: Problem, puzzle: Puzzle, slow: str | None = None) -> Case:
    """Raises InputError for a puzzle outside the problem's limits."""
    limits, rules, words = problem.limits, problem.rules, puzzle.words
    if not limits.min_length <= len(puzzle.begin) <= limits.max_length:
        raise InputError("length_limit", least=limits.min_length, most=limits.max_length)
    if not limits.min_words <= len(words) <= limits.max_words:
        raise InputError("list_limit", least=limits.min_words, most=limits.max_words)
    if len(set(words)) < len(words):
        raise InputError("duplicates")
    if puzzle.begin == puzzle.end and not rules.fixed_begin:
        raise InputError("equal_ends")
    if puzzle.graph.forbids(puzzle.end):
        raise InputError("end_forbidden")
    solution = solve_puzzle(
        puzzle, Strategy.SUBSTITUTION if rules.word_length else Strategy.BUCKETS
    )
    if rules.returns == "ladders" and solution.count * solution.length > MOST_ANSWER_WORDS:
        raise InputError("answer_limit", most=MOST_ANSWER_WORDS)
    reached = sum(len(layer.parents) for layer in solution.layers)
    work = max(reached, 0 if rules.list_forbids else len(words))
    return Case(puzzle, solution.answer, work, slow)


def unlimited_case(puzzle: Puzzle) -> Case:
    """Even outside the problem's limits."""
    return Case(puzzle, solve_puzzle(puzzle).answer, len(puzzle.words))
