"""A finished run of a solver, of which any moment can be read at once.

Time is counted in ticks. A step is the run of ticks that one key press covers, which the zoom
sets. Nothing here solves.
"""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.puzzle import Puzzle


class Zoom(StrEnum):
    LEVEL = "level"
    NODE = "node"
    LETTER = "letter"


class Sentence(NamedTuple):
    """One line of a dry run."""

    name: str
    """Ends the line's id. Stored interviews refer to it."""
    text: Phrase
    depth: int | None = None
    """The step, by level, that it describes. None is the end."""


class Replay(ABC):
    puzzle: Puzzle
    strategy: str = ""
    """Where the problem has several."""
    zooms: Sequence[Zoom] = tuple(Zoom)
    finish_tick: int
    last_tick: int
    """Later than the finish, where the answer takes some steps to build."""

    @abstractmethod
    def step_ends(self, zoom: Zoom) -> Sequence[int]:
        """The ticks at which each step before the finish ends."""

    @property
    def answers(self) -> int:
        """How many there are to page through."""
        return 1

    def steps(self, zoom: Zoom) -> int:
        return len(self.step_ends(zoom)) + 1 + self.last_tick - self.finish_tick

    def step_at(self, tick: int, zoom: Zoom) -> int:
        """The step that holds this tick."""
        return bisect_left(self.step_ends(zoom), tick) + max(tick - self.finish_tick, 0)

    def tick_of(self, step: int, zoom: Zoom) -> int:
        ends, step = self.step_ends(zoom), max(step, 0)
        if step < len(ends):
            return ends[step]
        return min(self.finish_tick + step - len(ends), self.last_tick)


@dataclass(frozen=True)
class Frame:
    """A replay at the end of one step."""

    replay: Replay
    exact_tick: int = 0
    """Any tick within the step. It is kept through a change of zoom."""
    zoom: Zoom = Zoom.NODE

    @cached_property
    def step(self) -> int:
        return self.replay.step_at(self.exact_tick, self.zoom)

    @cached_property
    def tick(self) -> int:
        return self.replay.tick_of(self.step, self.zoom)

    @property
    def steps(self) -> int:
        return self.replay.steps(self.zoom)

    @property
    def is_last(self) -> bool:
        return self.tick == self.replay.last_tick

    @property
    def is_finished(self) -> bool:
        """The run is over, though a walk back may still be under way."""
        return self.tick >= self.replay.finish_tick

    def zoomed(self, zoom: Zoom) -> Self:
        return replace(self, zoom=zoom)

    def at_step(self, step: int) -> Self:
        return replace(self, exact_tick=self.replay.tick_of(step, self.zoom))

    def reaching(self, depth: int) -> Self:
        """The step that completes this many levels after the first."""
        return replace(self, exact_tick=depth and self.replay.tick_of(depth, Zoom.LEVEL))

    def between_levels(self) -> Self:
        """The last moment, up to this one, at which a level had just been completed."""
        frame = replace(self, exact_tick=self.tick, zoom=Zoom.LEVEL)
        return frame.at_step(frame.step - 1 if frame.tick > self.tick else frame.step)
