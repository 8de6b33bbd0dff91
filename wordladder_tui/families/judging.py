"""All that the judge and the tracer may ask about a kind of problem."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from types import ModuleType
from typing import Generic, TypeVar

from wordladder_content.mistakes import Mistake, Probe

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.families.problems import Problem
from wordladder_tui.families.puzzle import Answer, Puzzle
from wordladder_tui.families.space import Space

P = TypeVar("P", bound=Puzzle)


class Judging(ABC, Generic[P]):
    models: Sequence[ModuleType]
    """Where its mistakes are modelled."""
    trivial_work = 10
    """On a case this small, even trying every path is quick."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @abstractmethod
    def check_limits(self, puzzle: P) -> None:
        """Raises InputError for a puzzle that the problem rules out."""

    def accepts(self, puzzle: P, expected: Answer, got: object) -> bool:
        return got == expected and not isinstance(got, bool)

    def fault(self, puzzle: P, expected: Answer, got: object) -> Phrase | None:
        """What is wrong with an answer, where comparing the two does not show it."""
        return None

    def goes_in_circles(self, puzzle: P) -> bool:
        """Whether a search that marks nothing would never end."""
        return False

    @abstractmethod
    def shaped(self, shape: str, random: Random, length: int, size: int) -> Iterator[P] | None:
        """Cases for a suite. None if there is no such shape."""

    @abstractmethod
    def simplifications(self, puzzle: P) -> Iterator[P]:
        """For shrinking, the boldest first. Some may be outside the limits."""

    def bulk(self, puzzle: P) -> int:
        """Of two puzzles of one size, the one with less of this is the simpler."""
        return 0

    @abstractmethod
    def probe(self, puzzle: P) -> Probe: ...

    def model(self, name: str) -> Mistake:
        model: Mistake = next(getattr(it, name) for it in self.models if hasattr(it, name))
        return model

    @abstractmethod
    def space(self, puzzle: P) -> Space: ...
