"""What is true of a problem's solutions, as data. The interviewer holds answers against it."""

from functools import cache

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.problem import Problem

FILE = "facts.toml"


class Way(Struct, frozen=True, forbid_unknown_fields=True):
    """One sound way to solve it."""

    methods: tuple[str, ...]
    time: tuple[str, ...]
    space: tuple[str, ...]


class Unsound(Struct, frozen=True, forbid_unknown_fields=True):
    """A method that people propose, and that gives wrong answers."""

    challenge: Phrase
    correction: Phrase


class Facts(Struct, frozen=True, forbid_unknown_fields=True):
    ways: tuple[Way, ...] = ()
    """The reference's comes first."""
    unsound: dict[str, Unsound] = {}
    terms: dict[str, tuple[str, ...]] = {}
    """Each key term, with other ways to say it."""


@cache
def facts_of(problem: Problem) -> Facts:
    return content.load(problem.folder / FILE, Facts, ()) if problem.has(FILE) else Facts()
