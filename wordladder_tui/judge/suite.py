"""A problem's full set of cases, made from its judge.toml and kept on disk."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from wordladder_tui import core, families
from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.families.problems import Example, Problem
from wordladder_tui.families.puzzle import Answer
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.judge.cases import Case, case_of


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
    inputs: tuple[Example, ...] = ()
    """Cases written out, for wrong algorithms that no shape catches."""
    probes: tuple[Example, ...] = ()
    """Inputs outside the limits, used only to tell one mistake from another."""


_Row = tuple[Any, Answer, int, str | None, bool, bool]


@cache
def spec_of(problem: Problem) -> SuiteSpec:
    return content.load(f"problems/{problem.id}/judge.toml", SuiteSpec)


@cache
def suite_name(problem: Problem) -> str:
    here = Path(__file__)
    kinds = Path(families.__file__).parent
    sources = [here, here.with_name("cases.py"), *Path(core.__file__).parent.glob("*.py")]
    sources += [*kinds.glob("*.py"), *(kinds / problem.kind).glob("*.py")]
    code = [source.read_bytes() for source in sorted(sources)]
    return f"{problem.id}-{fingerprint(problem, spec_of(problem), code)}"


@cache
def suite_of(problem: Problem) -> list[Case]:
    """The full set. Making it means solving every case, so it is kept on disk."""

    def rows() -> list[_Row]:
        return [(problem.family.stored(it.puzzle), *it[1:]) for it in _generate(problem)]

    kept = cached(suite_name(problem), list[_Row], rows)
    return [Case(problem.family.restored(row[0]), *row[1:]) for row in kept]


def _generate(problem: Problem) -> list[Case]:
    written = [*problem.puzzles, *map(problem.puzzle, spec_of(problem).inputs)]
    cases = {puzzle: case_of(problem, puzzle) for puzzle in written}
    spec = spec_of(problem)
    for wanted in (*spec.cases, *spec.sweeps):
        where = (f"problems/{problem.id}/judge.toml", wanted.shape)
        random = Random(f"{wanted.shape} {wanted.length} {wanted.size}")
        for _ in range(wanted.count):
            puzzles = problem.family.judging.shaped(
                wanted.shape, random, wanted.length, wanted.size
            )
            if puzzles is None:
                raise content.ContentError(*where, f"no shape {wanted.shape!r}")
            for puzzle in puzzles:
                if puzzle in cases:
                    continue
                try:
                    case = case_of(problem, puzzle, wanted.slow)
                except InputError as error:
                    raise content.ContentError(*where, error) from None
                is_swept = wanted in spec.sweeps
                cases[puzzle] = case._replace(shows_growth=wanted.shows_growth, is_swept=is_swept)
    return list(cases.values())
