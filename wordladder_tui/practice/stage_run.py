"""Saying a whole stage in order, against its time. Nothing of it is stored."""

from collections.abc import Callable

from wordladder_tui.lesson.script import DRY_RUN, Line, Stage, dry_run_lines
from wordladder_tui.lesson.walkthrough import random_puzzle
from wordladder_tui.practice.timer import Clock, Countdown
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Difficulty, Puzzle


class StageRun:
    def __init__(
        self, problem: Problem, stage: Stage, clock: Clock, take_seed: Callable[[], int]
    ) -> None:
        self.stage, self._clock = stage, clock
        self.lines = stage.lines
        self.puzzle: Puzzle | None = None
        """A dry run is of a fresh one."""
        if stage.id == DRY_RUN:
            self.puzzle = random_puzzle(problem, Difficulty.EASY, take_seed())
            self.lines = dry_run_lines(self.puzzle) if self.puzzle else ()
        self.restart()

    @property
    def line(self) -> Line | None:
        """The one to say now. None at the end."""
        return self.lines[len(self.said)] if len(self.said) < len(self.lines) else None

    @property
    def in_time(self) -> bool:
        return self.countdown.left >= 0

    def advance(self) -> None:
        """The line has been said. The last one stops the clock."""
        if self.line:
            self.said.append(self.line)
        self.countdown.hold(self.line is None)

    def restart(self) -> None:
        self.said: list[Line] = []
        self.countdown = Countdown(self.stage.seconds, self._clock)
