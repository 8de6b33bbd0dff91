"""Listening, turn after turn, for as long as the microphone is open."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from math import log10
from threading import Event

from wordladder_tui.practice.heard import Heard
from wordladder_tui.voice.dictation import Dictation
from wordladder_tui.voice.recognition import FRAME_SECONDS, SpeechDetector, as_floats
from wordladder_tui.voice.sound import HEARING_RATE, LONGEST_SECONDS, Sound
from wordladder_tui.voice.terms import Terms

SILENCE_REPORTED = 10
"""Seconds of silence that are told as a turn with no words."""
QUIETEST_DECIBELS = -55
_PERIODS_A_REPORT = 6
"""Each report repaints the meter, which holds up a key that is typed just then."""
_ECHO_ENDS, _LONGEST_ECHO = 0.2, 1.5
"""In seconds: the pause that ends an echo, and the most that one can last."""


@dataclass
class Ear:
    terms: Terms
    wait: float
    is_deaf: Callable[[], bool] = lambda: False
    """Whether the app itself is speaking."""
    watch: Callable[[float, bool, str | None], object] = lambda *_: None
    """Is told the loudness from 0 to 1, whether a turn is under way, and its words if known."""
    end_turn: Event = field(default_factory=Event)

    def turns(self, microphone: Iterable[bytes]) -> Iterator[tuple[Heard, Sound]]:
        """The last one is cut short where the microphone ends."""
        periods = self._without_our_voice(microphone)
        for first in periods:
            yield self._turn(chain([first], periods))

    def _turn(self, periods: Iterator[bytes | None]) -> tuple[Heard, Sound]:
        dictation, samples, late = Dictation(self.terms), bytearray(), None
        self.end_turn.clear()
        for number, period in enumerate(periods):
            had_begun = dictation.has_begun
            if period:
                samples += period
                dictation.add(period)
            if number % _PERIODS_A_REPORT == 0 or dictation.has_begun != had_begun:
                self.watch(_loudness(period) if period else 0, dictation.has_begun, dictation.words)
            late = dictation.overdue(self.wait)
            is_silent = dictation.quiet_for and not dictation.has_begun
            is_too_long = dictation.seconds >= (SILENCE_REPORTED if is_silent else LONGEST_SECONDS)
            if late is not None or is_too_long or self.end_turn.is_set():
                break
        ended = time.monotonic()
        heard = dictation.finish()
        delay = (late or 0) + time.monotonic() - ended
        return heard._replace(delay=delay), Sound(bytes(samples), HEARING_RATE)

    def _without_our_voice(self, periods: Iterable[bytes]) -> Iterator[bytes | None]:
        """None in place of each period that may hold it."""
        echo = None
        for period in periods:
            if self.is_deaf():
                echo = _Echo()
            elif echo and not echo.goes_on_in(period):
                echo = None
            yield None if echo else period


class _Echo:
    """The tail of our own voice, which a slow speaker brings to the microphone late."""

    def __init__(self) -> None:
        self._detector, self._seconds, self._quiet_for = SpeechDetector(), 0.0, 0.0

    def goes_on_in(self, period: bytes) -> bool:
        for _, is_speech in self._detector.frames(period):
            self._seconds += FRAME_SECONDS
            self._quiet_for = 0 if is_speech else self._quiet_for + FRAME_SECONDS
        return self._quiet_for < _ECHO_ENDS and self._seconds < _LONGEST_ECHO


def _loudness(samples: bytes) -> float:
    power = float((as_floats(samples) ** 2).mean())
    return max(1 - 10 * log10(power or 1e-12) / QUIETEST_DECIBELS, 0)
