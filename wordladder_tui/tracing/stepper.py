"""A place in a trace, and what is to be said there."""

from bisect import bisect_left, bisect_right
from typing import Any, NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.tracing.recording import Step
from wordladder_tui.tracing.trace import Trace


class Variable(NamedTuple):
    name: str
    value: Any
    has_changed: bool


class Stepper:
    def __init__(self, trace: Trace) -> None:
        self.trace, self.index, self.every_line = trace, 0, False

    @property
    def step(self) -> Step:
        return self.trace.steps[self.index]

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.trace.steps) - 1

    @property
    def _stops(self) -> list[int] | range:
        return range(len(self.trace.steps)) if self.every_line else self.trace.stops

    @property
    def position(self) -> tuple[int, int]:
        """Which stop this is, from 1, and how many there are."""
        return bisect_right(self._stops, self.index), len(self._stops)

    def move(self, by: int) -> None:
        """From between two stops, as after a zoom, either is one move away."""
        stops = self._stops
        here = bisect_right(stops, self.index) - 1 if by > 0 else bisect_left(stops, self.index)
        self.index = stops[min(max(here + by, 0), len(stops) - 1)]

    def go_to_difference(self) -> None:
        if self.trace.observation:
            self.index = self.trace.observation.step

    @property
    def variables(self) -> list[Variable]:
        """The key ones come first."""
        before = self.trace.steps[self.index - 1].variables if self.index else {}
        found = [
            Variable(name, value, name not in before or before[name] != value)
            for name, value in self.step.variables.items()
            if name != "_"
        ]
        given = self.trace.steps[0].variables
        key = self.trace.insight.key_variables
        return sorted(found, key=lambda it: (it.name not in key, it.name in given))

    @property
    def is_past_difference(self) -> bool:
        return bool(self.trace.observation and self.index >= self.trace.observation.step)

    @property
    def remark(self) -> Phrase | None:
        if self.is_at_end and self.trace.is_cut:
            return say("own_code.cut_short")
        if not (observation := self.trace.observation):
            return None
        is_ahead = observation.about is not None and not self.is_past_difference
        return say("own_code.press_to_see") if is_ahead else observation.text
