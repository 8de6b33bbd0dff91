"""All that the rest of the app may ask about a kind of problem."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.core.search import Watcher
from wordladder_tui.core.strategy import PLAIN_STRATEGY, Strategy
from wordladder_tui.families.prediction import LevelQuestion
from wordladder_tui.families.puzzle import Answer, Arguments, Difficulty, Puzzle, ReadCase
from wordladder_tui.families.replay import Frame, Sentence, Zoom

if TYPE_CHECKING:
    from wordladder_tui.families.judging import Judging
    from wordladder_tui.families.problems import Problem

P = TypeVar("P", bound=Puzzle)
F = TypeVar("F", bound=Frame)

LEVELS_IN_A_HINT = 3


class Solved(NamedTuple):
    answer: Answer
    work: int
    """Roughly how many nodes a solution has to touch."""


class Family(ABC, Generic[P, F]):
    def __init__(self, problem: "Problem") -> None:
        self.problem = problem

    @cached_property
    def judging(self) -> "Judging[P]":
        """Imported on first use, since solving and animating need none of it."""
        module = import_module(f"{__package__}.{self.problem.kind}.judging")
        judging: Judging[P] = module.JUDGING(self.problem)
        return judging

    # Puzzles

    @abstractmethod
    def from_case(self, case: Arguments) -> P:
        """The inverse of `as_case`."""

    def from_example(self, example: dict[str, Any]) -> P:
        """As content files write it."""
        return self.from_case(example)

    @abstractmethod
    def read_case(self, text: str) -> ReadCase:
        """As people write it. Raises InputError."""

    def read_ends(self, ends: tuple[str, ...], words: str | None) -> ReadCase:
        """From a command's arguments, and the text of a word list."""
        raise InputError("needs_case", names=", ".join(self.problem.parameters))

    @abstractmethod
    def random_puzzle(self, difficulty: Difficulty, seed: int) -> P:
        """Small enough to dry-run aloud. The same arguments give the same puzzle."""

    @abstractmethod
    def showcase(self) -> tuple[Phrase, P] | None:
        """A large puzzle that is worth watching, with its name."""

    def stored(self, puzzle: P) -> Any:
        """As JSON, for the database and the cache."""
        return puzzle.as_case()

    def restored(self, value: Any) -> P:
        return self.from_case(value)

    # Answers

    @abstractmethod
    def solve(self, puzzle: P) -> Solved: ...

    @abstractmethod
    def facts(self, puzzle: P) -> dict[str, object]:
        """The problem's placeholders, with those of this puzzle."""

    @abstractmethod
    def why(self, puzzle: P) -> Phrase:
        """What an example says under its answer."""

    @abstractmethod
    def first_levels(self, puzzle: P) -> Phrase:
        """For a hint."""

    @abstractmethod
    def dry_run(self, puzzle: P, watcher: Watcher | None = None) -> Iterator[Sentence]: ...

    @abstractmethod
    def as_text(self, puzzle: P, strategy: Strategy, every: bool) -> Iterator[Phrase]:
        """The rows that `solve` prints."""

    @abstractmethod
    def as_json(self, puzzle: P, strategy: Strategy, every: bool) -> Iterator[str]:
        """In pieces, because the paths may be too many to hold."""

    # The animation

    @abstractmethod
    def first_frame(
        self, puzzle: P, strategy: Strategy = PLAIN_STRATEGY, watcher: Watcher | None = None
    ) -> F: ...

    @abstractmethod
    def sentence(self, frame: F) -> Phrase: ...

    @abstractmethod
    def marks(self, frame: F) -> tuple[str, ...]:
        """Of the lines that the listed code is running."""

    @abstractmethod
    def question(self, frame: F) -> LevelQuestion | None:
        """About the level that comes next, for a frame between two levels."""

    def levels_to_predict(self, puzzle: P) -> int:
        first = self.first_frame(puzzle).zoomed(Zoom.LEVEL)
        return sum(bool(self.question(first.at_step(it))) for it in range(first.steps))
