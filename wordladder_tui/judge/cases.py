"""The cases of a problem, each with the solver's answer."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui import core
from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solution import Answer
from wordladder_tui.core.solver import Strategy, solve_puzzle
from wordladder_tui.judge import shapes
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.lesson.problems import Example, Problem

MOST_ANSWER_WORDS = 100_000
TINY = 40


class Case(NamedTuple):
    puzzle: Puzzle
    expected: Answer
    work: int
    """Roughly how many words a solution has to touch."""
    slow: str | None = None
    """What a time-out on this case suggests."""

    @property
    def line(self) -> str:
        values = self.puzzle.as_case().values()
        return "\t".join(it if isinstance(it, str) else "[" + " ".join(it) for it in values) + "\n"

    def accepts(self, answer: object) -> bool:
        return same_answer(answer, self.expected)


class _Family(Struct, frozen=True, forbid_unknown_fields=True):
    shape: str
    length: int
    size: int = 0
    count: int = 1
    slow: str | None = None


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """A problem's judge.toml."""

    mistakes: tuple[str, ...]
    cases: tuple[_Family, ...]
    probes: tuple[Example, ...] = ()
    """Inputs outside the limits, used only to tell one mistake from another."""


_Row = tuple[str, str, str, Answer, int, str | None]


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


@cache
def plan_of(problem: Problem) -> Plan:
    return content.load(f"problems/{problem.id}/judge.toml", Plan)


@cache
def suite_name(problem: Problem) -> str:
    sources = [Path(__file__), Path(shapes.__file__), *Path(core.__file__).parent.glob("*.py")]
    code = [source.read_bytes() for source in sorted(sources)]
    return f"{problem.id}-{fingerprint(problem, plan_of(problem), code)}"


@cache
def suite_of(problem: Problem) -> list[Case]:
    """The full set. Making it means solving every case, so it is kept on disk."""

    def rows() -> list[_Row]:
        return [
            (puzzle.begin, puzzle.end, " ".join(puzzle.words), expected, work, slow)
            for puzzle, expected, work, slow in _generate(problem)
        ]

    return [
        Case(Puzzle(problem.rules, begin, end, tuple(words.split())), expected, work, slow)
        for begin, end, words, expected, work, slow in cached(suite_name(problem), list[_Row], rows)
    ]


def _generate(problem: Problem) -> list[Case]:
    cases = {puzzle: case_of(problem, puzzle) for puzzle in problem.puzzles}
    for index, family in enumerate(plan_of(problem).cases):
        where = (f"problems/{problem.id}/judge.toml", f"cases[{index}]")
        if family.shape not in shapes.SHAPES:
            raise content.ContentError(*where, f"no shape {family.shape!r}")
        random = Random(f"{family.shape} {family.length} {family.size}")
        for _ in range(family.count):
            sketch = shapes.Sketch(problem.rules, random, family.length)
            for puzzle in shapes.SHAPES[family.shape](sketch, family.size):
                try:
                    cases.setdefault(puzzle, case_of(problem, puzzle, family.slow))
                except InputError as error:
                    raise content.ContentError(*where, error) from None
    return list(cases.values())
