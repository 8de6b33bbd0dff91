"""The clock, and a countdown that runs on as overtime."""

import time
from math import ceil

from wordladder_tui.base.system import system

SAVE_SECONDS = 4
"""How often a running countdown is saved, and so the most that a kill can lose."""


class Clock:
    def __call__(self) -> float:
        """Seconds since the epoch, for dates."""
        return time.time()

    def awake(self) -> float:
        """For durations: it stands still while the computer sleeps, and cannot be set back."""
        return system.awake_seconds()


class Countdown:
    def __init__(self, seconds: float, clock: Clock, spent: float = 0, stopped: bool = False):
        self.seconds = seconds
        self._clock = clock
        self._banked, self._since = spent, clock.awake()
        self.paused = self.stopped = stopped
        self._held = False
        self.waiting = False
        """For the learner to begin."""

    @property
    def spent(self) -> float:
        is_still = self.paused or self._held or self.waiting
        return self._banked + (0 if is_still else self._clock.awake() - self._since)

    @property
    def left(self) -> int:
        """Whole seconds, negative in overtime."""
        return ceil(self.seconds - self.spent)

    def begin(self) -> None:
        self._bank()
        self.waiting = False

    def pause(self, paused: bool = True) -> None:
        self._bank()
        self.paused = paused or self.stopped

    def set(self, spent: float, *, stopped: bool) -> None:
        """To what was saved. It is stopped while the problem is solved."""
        self._banked, self._since = spent, self._clock.awake()
        self.stopped = stopped
        self.paused |= stopped

    def hold(self, held: bool) -> None:
        """Stop while the learner is busy elsewhere, without undoing a pause of their own."""
        self._bank()
        self._held = held

    def give_back(self, seconds: float) -> None:
        """Time that was the app's, and not the learner's."""
        self._bank()
        self._banked = max(self._banked - seconds, 0)

    def _bank(self) -> None:
        self._banked, self._since = self.spent, self._clock.awake()


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(abs(seconds)), 60))
