"""The path from corner to corner, and the mistakes at its two ends."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordladder_content.mistakes.grid.probe import AROUND, Cell, DistanceProbe


@dataclass(frozen=True)
class PathProbe(DistanceProbe):
    needs_last_cell = True
    moves: tuple[Cell, ...] = AROUND
    checks_start: bool = True
    checks_goal: bool = True
    single: tuple[int, int] | None = None
    """The answers for one open cell and for one blocked cell, where the search is not asked."""

    def fits(self, answer: object) -> bool:
        if self.single and self.size == 1:
            return answer == self.single[self.grid[0][0]]
        goal = (len(self.grid) - 1,) * 2
        # The check before the search has a return of its own, which may be right.
        if self.checks_start and self.grid[0][0]:
            return answer == -1 or answer in self.impossible
        if self.checks_goal and self.grid[-1][-1]:
            return answer == -1 or answer in self.impossible
        levels = enumerate(self.spread([(0, 0)], {*self.holding(0), goal}), 1)
        return self.fits_distance(answer, next((at for at, it in levels if goal in it), None))


def blocked_start(probe: PathProbe) -> Iterator[PathProbe]:
    yield replace(probe, checks_start=False)
    yield replace(probe, checks_start=False, single=(1, 1))


def blocked_goal(probe: PathProbe) -> Iterator[PathProbe]:
    yield replace(probe, checks_goal=False)


def goal_before_block(probe: PathProbe) -> Iterator[PathProbe]:
    yield replace(probe, single=(1, 1))


def misses_single_cell(probe: PathProbe) -> Iterator[PathProbe]:
    yield replace(probe, single=(-1, -1))
