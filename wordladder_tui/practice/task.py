"""One thing to do today."""

from enum import StrEnum
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.problems.problem import Problem


class Chore(StrEnum):
    """The values are stored, and printed by `progress --json`."""

    DRILL = "drill"
    WHICH_PATTERN = "which_search"
    SOLVE = "solve"
    AGAIN = "again"
    WATCH = "predict"
    RETELL = "retell"
    ABOUT = "about"
    MOCK = "mock"
    CHEAT_SHEET = "cheat_sheet"


CODED = (Chore.SOLVE, Chore.AGAIN)


class Status(StrEnum):
    OPEN = "open"
    DONE = "done"
    SKIPPED = "skipped"


class Task(NamedTuple):
    chore: Chore
    minutes: int
    problem: Problem | None = None
    status: Status = Status.OPEN

    @property
    def is_open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def title(self) -> Phrase:
        """A mock's never names its problem."""
        return say(f"day.{self.chore}", problem=self.problem.title if self.problem else "")

    @property
    def name(self) -> Phrase:
        """In a word or two."""
        return say(f"day.name_{self.chore}")

    @property
    def why(self) -> Phrase:
        return say(f"day.why_{self.chore}")

    @property
    def subject(self) -> str:
        """What the learner turns down when they skip or swap it."""
        return self.problem.id if self.problem and self.chore in CODED else self.chore

    def is_same_as(self, other: "Task") -> bool:
        is_once_a_day = self.chore is Chore.MOCK
        return self.chore is other.chore and (self.problem is other.problem or is_once_a_day)

    def follows(self, other: "Task") -> bool:
        """Whether it would give away the solution that `other` asks for."""
        is_about_it = self.chore in (Chore.WATCH, Chore.RETELL) and self.problem is other.problem
        return is_about_it and other.chore in CODED
