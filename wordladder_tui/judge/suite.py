"""A problem's full set of cases, made from its judge.toml and kept on disk."""

from functools import cache
from pathlib import Path
from random import Random

from msgspec import Struct

from wordladder_tui import core
from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solution import Answer
from wordladder_tui.judge import shapes
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.judge.cases import Case, case_of
from wordladder_tui.lesson.problems import Example, Problem


class _Family(Struct, frozen=True, forbid_unknown_fields=True):
    shape: str
    length: int
    size: int = 0
    count: int = 1
    slow: str | None = None
    shows_growth: bool = False


class SuiteSpec(Struct, frozen=True, forbid_unknown_fields=True):
    """A problem's judge.toml."""

    mistakes: tuple[str, ...]
    cases: tuple[_Family, ...]
    inputs: tuple[Example, ...] = ()
    """Cases written out, for wrong algorithms that no shape catches."""
    probes: tuple[Example, ...] = ()
    """Inputs outside the limits, used only to tell one mistake from another."""


_Row = tuple[str, str, str, Answer, int, str | None, bool]


@cache
def spec_of(problem: Problem) -> SuiteSpec:
    return content.load(f"problems/{problem.id}/judge.toml", SuiteSpec)


@cache
def suite_name(problem: Problem) -> str:
    here = Path(__file__)
    sources = [here, here.with_name("cases.py"), here.with_name("shapes.py")]
    sources += Path(core.__file__).parent.glob("*.py")
    code = [source.read_bytes() for source in sorted(sources)]
    return f"{problem.id}-{fingerprint(problem, spec_of(problem), code)}"


@cache
def suite_of(problem: Problem) -> list[Case]:
    """The full set. Making it means solving every case, so it is kept on disk."""

    def rows() -> list[_Row]:
        cases = _generate(problem)
        return [
            (it.puzzle.begin, it.puzzle.end, " ".join(it.puzzle.words), *it[1:]) for it in cases
        ]

    return [
        Case(Puzzle(problem.rules, begin, end, tuple(words.split())), answer, work, slow, grows)
        for begin, end, words, answer, work, slow, grows in cached(
            suite_name(problem), list[_Row], rows
        )
    ]


def _generate(problem: Problem) -> list[Case]:
    written = [*problem.puzzles, *map(problem.puzzle, spec_of(problem).inputs)]
    cases = {puzzle: case_of(problem, puzzle) for puzzle in written}
    for index, family in enumerate(spec_of(problem).cases):
        where = (f"problems/{problem.id}/judge.toml", f"cases[{index}]")
        if family.shape not in shapes.SHAPES:
            raise content.ContentError(*where, f"no shape {family.shape!r}")
        random = Random(f"{family.shape} {family.length} {family.size}")
        for _ in range(family.count):
            sketch = shapes.Sketch(problem.rules, random, family.length)
            for puzzle in shapes.SHAPES[family.shape](sketch, family.size):
                try:
                    case = case_of(problem, puzzle, family.slow)
                except InputError as error:
                    raise content.ContentError(*where, error) from None
                cases.setdefault(puzzle, case._replace(shows_growth=family.shows_growth))
    return list(cases.values())
