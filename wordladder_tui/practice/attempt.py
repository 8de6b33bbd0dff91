"""One go at a problem: in progress, and once it is over."""

from typing import Literal, NamedTuple

from msgspec import Struct

from wordladder_tui.lesson.problems import Problem
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.timer import Clock, Countdown


class SavedAttempt(Struct, frozen=True):
    hints: HintState = HintState()
    worked: bool = False
    solved: bool = False
    seconds: float = 0


class PastAttempt(NamedTuple):
    problem: str
    kind: Literal["practice", "interview"]
    ended: float
    seconds: float
    hints: int
    solved: bool


class Attempt:
    def __init__(self, problem: Problem, clock: Clock, saved: SavedAttempt) -> None:
        self._problem, self._clock = problem, clock
        self.hints, self.worked, self._solved = saved.hints, saved.worked, saved.solved
        self.countdown = Countdown(problem.minutes * 60, clock, saved.seconds, saved.solved)

    @property
    def begun(self) -> bool:
        """Reading the problem is not yet an attempt. A hint, an edit or a run is."""
        return self.worked or self.hints.used > 0

    def to_save(self) -> SavedAttempt:
        return SavedAttempt(self.hints, self.worked, self._solved, self.countdown.spent)

    def end(self, *, solved: bool) -> PastAttempt | None:
        """What to add to the history. The first accepted submission is the one that counts."""
        if self._solved or not self.begun:
            return None
        self._solved = solved
        self.countdown.stop()
        outcome = (self.countdown.spent, self.hints.used, solved)
        return PastAttempt(self._problem.id, "practice", self._clock(), *outcome)
