"""A countdown that runs on as overtime."""

from collections.abc import Callable
from math import ceil

Clock = Callable[[], float]
"""Seconds since the epoch."""


class Countdown:
    def __init__(self, seconds: float, clock: Clock, spent: float = 0) -> None:
        self.seconds = seconds
        self._clock = clock
        self._banked = spent
        self._since: float | None = clock()

    @property
    def paused(self) -> bool:
        return self._since is None

    @property
    def spent(self) -> float:
        return self._banked + (0 if self._since is None else max(self._clock() - self._since, 0))

    @property
    def left(self) -> int:
        """Whole seconds, negative in overtime."""
        return ceil(self.seconds - self.spent)

    def pause(self) -> None:
        self._banked, self._since = self.spent, None

    def resume(self) -> None:
        self._banked, self._since = self.spent, self._clock()


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(abs(seconds)), 60))
