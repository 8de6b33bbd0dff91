"""The levels of a search over numbered nodes, placed in time. Grids and orders share it.

After any ticks that build the graph, each search spends one tick on its starts, and one on each
node that it takes from the queue. One more finishes.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.replay import Frame, Replay, Zoom
from wordladder_tui.search.bfs import Neighbours, search, watched

Levels = list[Sequence[int]]
"""Of one search. `spread` leaves each in no order but the first."""


def spread(
    starts: Sequence[int],
    neighbours: Neighbours[int],
    goal: int | None = None,
    watcher: Watcher | None = None,
) -> Levels:
    """Up to the goal's level, or else the last that holds anything."""
    levels = []
    for level in search(starts, watched(neighbours, watcher), () if goal is None else (goal,)):
        if level.found:
            levels.append(level.found)
        if level.meeting:
            break
    return levels


def in_queue_order(
    before: Sequence[int], found: Iterable[int], onward: Neighbours[int], *, waits: bool = False
) -> dict[int, int]:
    """Each new node with the one that queued it: the first to reach it, or the last it waits on."""
    new, parents = set(found), dict[int, int]()
    for node in before:
        for near in filter(new.__contains__, onward(node)):
            if waits or near not in parents:
                parents.pop(near, None)
                parents[near] = node
    return parents


class WaveLevel(NamedTuple):
    places: range
    """Of its nodes, in the replay's `order`."""
    depth: int
    search: int
    """Counted from 0, where the search starts again."""


class WaveReplay(Replay):
    zooms = (Zoom.LEVEL, Zoom.NODE)
    first_level = 0

    def __init__(self, prelude: int = 0) -> None:
        self.prelude = prelude
        """The ticks that build the graph."""
        self.levels: list[WaveLevel] = []
        self.order: list[int] = []
        """Every node, as it was queued."""
        self.found_at: list[int] = []
        self.taken_at: list[int] = []
        self.parents: dict[int, int] = {}
        self.level_ends = [prelude - 1] if prelude else []
        self.finish_tick = self.last_tick = prelude

    def add_search(self, levels: Levels, onward: Neighbours[int], *, waits: bool = False) -> None:
        """All but its last level are taken from the queue."""
        number = self.levels[-1].search + 1 if self.levels else 0
        for depth, nodes in enumerate(levels):
            start = len(self.order)
            if depth:
                self.take(start, nodes, onward, waits=waits)
            else:
                self.order += nodes
                self.found_at += [self.finish_tick] * len(nodes)
                self.finish_tick = self.last_tick = self.finish_tick + 1
            self.levels.append(WaveLevel(range(start, len(self.order)), depth, number))
            self.level_ends.append(self.finish_tick - 1)

    def take(
        self, until: int, new: Iterable[int], onward: Neighbours[int], *, waits: bool = False
    ) -> None:
        """Take the waiting nodes that come before this place. They queue the new ones."""
        nodes = self.order[len(self.taken_at) : until]
        ticks = dict(
            zip(nodes, range(self.finish_tick, self.finish_tick + len(nodes)), strict=True)
        )
        parents = in_queue_order(nodes, new, onward, waits=waits)
        self.taken_at += ticks.values()
        self.order += parents
        self.found_at += (ticks[it] for it in parents.values())
        self.parents |= parents
        self.finish_tick = self.last_tick = self.finish_tick + len(nodes)

    @cached_property
    def places(self) -> dict[int, int]:
        return {node: place for place, node in enumerate(self.order)}

    @cached_property
    def _level_starts(self) -> list[int]:
        return [it.places.start for it in self.levels]

    def level_at(self, place: int) -> WaveLevel:
        level = self.levels[bisect_right(self._level_starts, place) - 1]
        if place in level.places:
            return level
        # Nodes ahead of the goal in the queue may begin one more.
        return WaveLevel(range(level.places.stop, len(self.order)), level.depth + 1, level.search)

    def nodes(self, places: range) -> Sequence[int]:
        return self.order[places.start : places.stop]

    def way_back(self, node: int) -> list[int]:
        way = [node]
        while way[-1] in self.parents:
            way.append(self.parents[way[-1]])
        return way

    def step_ends(self, zoom: Zoom) -> Sequence[int]:
        return self.level_ends if zoom is Zoom.LEVEL else range(self.finish_tick)


@dataclass(frozen=True)
class WaveFrame(Frame):
    replay: WaveReplay

    @cached_property
    def found(self) -> int:
        """How many nodes have been queued."""
        return bisect_right(self.replay.found_at, self.tick)

    @cached_property
    def taken(self) -> int:
        return bisect_right(self.replay.taken_at, self.tick)

    @property
    def is_building(self) -> bool:
        return self.tick < self.replay.prelude

    @property
    def current(self) -> int | None:
        """The node that this tick takes."""
        is_taking = self.taken and self.replay.taken_at[self.taken - 1] == self.tick
        return self.replay.order[self.taken - 1] if is_taking else None

    @property
    def newest(self) -> WaveLevel | None:
        return self.replay.level_at(self.found - 1) if self.found else None

    @property
    def new(self) -> range:
        """The places of what this step queued."""
        if self.zoom is Zoom.LEVEL and self.newest and not self.is_finished:
            return self.newest.places
        return range(bisect_left(self.replay.found_at, self.tick), self.found)

    @property
    def next_level(self) -> WaveLevel | None:
        """For a frame between two levels."""
        replay = self.replay
        index = replay.step_at(self.tick, Zoom.LEVEL) + (not replay.prelude)
        return replay.levels[index] if index < len(replay.levels) else None

    def has_found(self, node: int) -> bool:
        return self.replay.places.get(node, self.found) < self.found

    def has_taken(self, node: int) -> bool:
        return self.replay.places.get(node, self.taken) < self.taken
