"""A problem's full set of cases, made from its judge.toml and kept on disk."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.judge.cases import Case
from wordladder_tui.problems.inputs import WrittenInput
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Answer, Puzzle
from wordladder_tui.search.family import Family

FILE = "judge.toml"
Shaper = Callable[[str, Random, int, int], Iterator[Puzzle] | None]
_suites: dict[Problem, list[Case]] = {}


class _Shape(Struct, frozen=True, forbid_unknown_fields=True):
    shape: str
    length: int = 0
    size: int = 0
    count: int = 1
    slow: str | None = None
    shows_growth: bool = False


class SuiteSpec(Struct, frozen=True, forbid_unknown_fields=True):
    """A problem's judge.toml."""

    mistakes: tuple[str, ...]
    cases: tuple[_Shape, ...]
    sweeps: tuple[_Shape, ...] = ()
    """Small inputs in their thousands. They are too many to tell mistakes apart with."""
    inputs: tuple[WrittenInput, ...] = ()
    """Cases written out, for wrong algorithms that no shape catches."""
    probes: tuple[WrittenInput, ...] = ()
    """Inputs outside the limits, used only to tell one mistake from another."""


_Row = tuple[Any, Answer, int, str | None, bool, bool]


@cache
def spec_of(problem: Problem) -> SuiteSpec:
    return content.load(problem.folder / FILE, SuiteSpec)


@cache
def suite_name(problem: Problem) -> str:
    here = Path(__file__).parent
    sources = sorted([*here.glob("*.py"), *(here / problem.file.kind).glob("*.py")])
    code = [source.read_bytes() for source in sources]
    return f"search-{fingerprint(problem.file, spec_of(problem), code)}"


def suite_of(
    family: Family[Any, Any], shaped: Shaper, solved: Callable[[Puzzle], Case]
) -> list[Case]:
    """Making it means solving every case, so it is kept on disk."""

    def rows() -> list[_Row]:
        return [(family.stored(c.puzzle), *c[1:]) for c in _generate(problem, shaped, solved)]

    if (problem := family.problem) not in _suites:
        kept = cached(suite_name(problem), list[_Row], rows)
        _suites[problem] = [Case(family.restored(row[0]), *row[1:]) for row in kept]
    return _suites[problem]


def _generate(problem: Problem, shaped: Shaper, solved: Callable[[Puzzle], Case]) -> list[Case]:
    spec, file = spec_of(problem), problem.folder / FILE
    written = [*problem.puzzles, *(problem.puzzle(each, FILE, "inputs") for each in spec.inputs)]
    cases = {puzzle.as_json(): solved(puzzle) for puzzle in written}
    for wanted in (*spec.cases, *spec.sweeps):
        random = Random(f"{wanted.shape} {wanted.length} {wanted.size}")
        traits = (wanted.slow, wanted.shows_growth, wanted in spec.sweeps)
        for _ in range(wanted.count):
            if (puzzles := shaped(wanted.shape, random, wanted.length, wanted.size)) is None:
                raise content.ContentError(file, wanted.shape, f"no shape {wanted.shape!r}")
            for puzzle in puzzles:
                try:
                    if (key := puzzle.as_json()) not in cases:
                        cases[key] = Case(*solved(puzzle)[:3], *traits)
                except InputError as error:
                    raise content.ContentError(file, wanted.shape, error) from None
    return list(cases.values())
