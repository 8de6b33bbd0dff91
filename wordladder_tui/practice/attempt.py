"""One go at a problem: in progress, and once it is over."""

from typing import Literal, NamedTuple

from msgspec import Struct


class Attempt(Struct, frozen=True):
    hints_shown: int = 0
    hints_used: int = 0
    runs: int = 0
    seconds: float = 0
    solved: bool = False

    @property
    def begun(self) -> bool:
        """Reading the problem is not yet an attempt."""
        return bool(self.hints_used or self.runs)


class PastAttempt(NamedTuple):
    problem: str
    kind: Literal["practice", "interview"]
    ended: float
    seconds: float
    hints: int
    solved: bool
