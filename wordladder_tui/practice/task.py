"""One thing to do today."""

from enum import StrEnum
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.problems.problem import Problem


class Chore(StrEnum):
    DRILL = "drill"
    WHICH_PATTERN = "which_search"
    """As `progress --json` documents it."""
    SOLVE = "solve"
    AGAIN = "again"
    PREDICT = "predict"
    MOCK = "mock"
    CHEAT_SHEET = "cheat_sheet"


class Task(NamedTuple):
    chore: Chore
    minutes: int
    problem: Problem | None = None
    done: bool = False

    @property
    def title(self) -> Phrase:
        return say(f"day.{self.chore}", problem=self.problem.title if self.problem else "")

    @property
    def why(self) -> Phrase:
        is_new = self.problem and self.chore is Chore.SOLVE
        return (
            self.problem.phrase(self.problem.file.adds)
            if self.problem and is_new
            else say(f"day.why_{self.chore}")
        )
