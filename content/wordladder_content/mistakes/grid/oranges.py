"""Rot that spreads from many cells at once, and the ways to time it wrongly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from wordladder_content.mistakes import BOTH
from wordladder_content.mistakes.grid.probe import Cell, DistanceProbe

FRESH, ROTTEN = 1, 2


def _together(probe: "OrangesProbe", fresh: set[Cell], starts: slice = slice(None)) -> int:
    return len(probe.spread(probe.holding(ROTTEN)[starts], fresh)[1:])


@dataclass(frozen=True)
class OrangesProbe(DistanceProbe):
    rot: Callable[["OrangesProbe", set[Cell]], int] = _together
    """Takes what rots out of the fresh oranges, and gives the minutes."""
    notices: Callable[["OrangesProbe", set[Cell]], bool] = lambda _, left: bool(left)
    """Whether the oranges that are left make it give up."""
    nothing_fresh: tuple[int, int] | None = None
    """The answers without a rotten orange and with one, where none is fresh."""

    def fits(self, answer: object) -> bool:
        fresh = set(self.holding(FRESH))
        if self.nothing_fresh and not fresh:
            return answer == self.nothing_fresh[bool(self.holding(ROTTEN))]
        minutes = self.rot(self, fresh)
        if self.notices(self, fresh):
            return self.fits_distance(answer, None)
        # With oranges left, one more level may have been counted, in which nothing rots.
        return any(self.fits_distance(answer, minutes + it) for it in {0, bool(fresh)})


Probes = Iterator[OrangesProbe]


def counts_last_level(probe: OrangesProbe) -> Probes:
    for answers in ((0, 0), (0, 1), (1, 1)):
        yield replace(probe, excess=(1,), nothing_fresh=answers)


def minus_one_for_nothing(probe: OrangesProbe) -> Probes:
    for answers in ((-1, 0), (-1, -1), (0, -1)):
        yield replace(probe, nothing_fresh=answers)


def ignores_leftovers(probe: OrangesProbe) -> Probes:
    yield replace(probe, notices=lambda _, left: False)
    yield replace(probe, notices=lambda it, left: bool(left) and not it.holding(ROTTEN))


def only_lone_oranges(probe: OrangesProbe) -> Probes:
    def notices(needs_rot: bool, it: OrangesProbe, left: set[Cell]) -> bool:
        if needs_rot and left and not it.holding(ROTTEN):
            return True
        return any(not any(it.grid[a][b] for a, b in it.around(cell)) for cell in left)

    return (replace(probe, notices=partial(notices, it)) for it in BOTH)


def always_gives_up(probe: OrangesProbe) -> Probes:
    yield replace(probe, rot=lambda _, fresh: 0)


def one_source_only(probe: OrangesProbe) -> Probes:
    for starts in (slice(1), slice(-1, None)):
        yield replace(probe, rot=partial(_together, starts=starts))


def one_source_at_a_time(probe: OrangesProbe) -> Probes:
    def rot(adds: bool, afresh: bool, it: OrangesProbe, fresh: set[Cell]) -> int:
        minutes = [0]
        for start in it.holding(ROTTEN):
            levels = it.spread([start], set(it.holding(FRESH)) if afresh else fresh)
            fresh.difference_update(*levels)
            minutes.append(len(levels) - 1)
        return sum(minutes) if adds else max(minutes)

    return (replace(probe, rot=partial(rot, *it)) for it in product(BOTH, BOTH))


def rots_within_a_sweep(probe: OrangesProbe) -> Probes:
    def rot(looks_for_rot: bool, it: OrangesProbe, fresh: set[Cell]) -> int:
        oranges, minutes = sorted([*fresh, *it.holding(ROTTEN)]), 0
        while True:
            before = len(fresh)
            for cell in oranges:
                if not looks_for_rot and cell not in fresh:
                    fresh.difference_update(it.around(cell))
                elif looks_for_rot and {*it.around(cell)}.intersection(oranges) - fresh:
                    fresh.discard(cell)
            if len(fresh) == before:
                return minutes
            minutes += 1

    return (replace(probe, rot=partial(rot, it)) for it in BOTH)
