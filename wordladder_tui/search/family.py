"""A kind of search problem: how its inputs are read, solved, printed and animated."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

import msgspec

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.replay import Frame
from wordladder_tui.lesson.walkthrough import Walkthrough
from wordladder_tui.problems.inputs import Inputs
from wordladder_tui.problems.listings import Listing
from wordladder_tui.problems.problem import FILE, Problem
from wordladder_tui.problems.puzzle import Answer, Puzzle, compact_json
from wordladder_tui.search.limits import Limits
from wordladder_tui.search.strategy import Strategy

P = TypeVar("P", bound=Puzzle)
F = TypeVar("F", bound=Frame)
R = TypeVar("R")

LEVELS_IN_A_HINT = 3


class Solved(NamedTuple):
    answer: Answer
    work: int
    """Roughly how many nodes a solution has to touch."""


class Family(Inputs, Walkthrough[P, F]):
    def __init__(self, problem: Problem) -> None:
        if not problem.signature:
            raise ContentError(problem.folder / FILE, "signature", "a search problem needs one")
        super().__init__(problem.id, problem.signature)
        self.problem, self.scene = problem, problem.file.kind
        self.limits = msgspec.convert(problem.file.limits, Limits)

    def rules_among(self, known: Mapping[str, R]) -> R:
        if self.problem.file.rules not in known:
            raise ContentError(self.problem.folder / FILE, "rules", f"one of {', '.join(known)}")
        return known[self.problem.file.rules]

    def written(self, value: Any) -> str:
        if not isinstance(value, list):
            return str(value)
        return " ".join(v if isinstance(v, str) else compact_json(v) for v in value) or "[]"

    @abstractmethod
    def solve(self, puzzle: P) -> Solved: ...

    def answer(self, puzzle: P) -> Answer:
        return self.solve(puzzle).answer

    def example(self, puzzle: P) -> tuple[Phrase, Phrase]:
        return say("app.value", value=self.facts(puzzle)["answer"]), self.why(puzzle)

    @abstractmethod
    def why(self, puzzle: P) -> Phrase:
        """What an example says under its answer."""

    @abstractmethod
    def as_text(self, puzzle: P, strategy: Strategy, every: bool) -> Iterator[Phrase]:
        """The rows that `solve` prints."""

    @abstractmethod
    def as_json(self, puzzle: P, strategy: Strategy, every: bool) -> Iterator[str]:
        """In pieces, because the paths may be too many to hold."""

    def lit_lines(self, frame: F, listing: Listing) -> frozenset[int]:
        return listing.lines_marked(self.marks(frame))

    @abstractmethod
    def marks(self, frame: F) -> tuple[str, ...]:
        """Of the lines that the listed code is running."""
