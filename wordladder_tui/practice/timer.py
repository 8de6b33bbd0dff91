"""A countdown that runs on as overtime."""

from collections.abc import Callable
from math import ceil

Clock = Callable[[], float]
"""Seconds since the epoch."""


class Countdown:
    def __init__(self, seconds: float, clock: Clock, spent: float = 0, stopped: bool = False):
        self.seconds = seconds
        self._clock = clock
        self._banked, self._since = spent, clock()
        self.paused = self.stopped = stopped
        self._held = False

    @property
    def spent(self) -> float:
        running = 0 if self.paused or self._held else max(self._clock() - self._since, 0)
        return self._banked + running

    @property
    def left(self) -> int:
        """Whole seconds, negative in overtime."""
        return ceil(self.seconds - self.spent)

    def pause(self, paused: bool = True) -> None:
        self._bank()
        self.paused = paused or self.stopped

    def stop(self) -> None:
        """For good: the problem is solved."""
        self.stopped = True
        self.pause()

    def hold(self, held: bool) -> None:
        """Stop while the learner is busy elsewhere, without undoing a pause of their own."""
        self._bank()
        self._held = held

    def _bank(self) -> None:
        self._banked, self._since = self.spent, self._clock()


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(abs(seconds)), 60))
