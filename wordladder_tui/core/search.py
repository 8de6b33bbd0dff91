"""The only breadth-first search. Everything else reads the levels that it yields."""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

Neighbours = Callable[[str], Sequence[str]]


class Side(IntEnum):
    """The end that a level grew from."""

    BEGIN = 0
    END = 1

    @property
    def other(self) -> "Side":
        return Side.END if self is Side.BEGIN else Side.BEGIN


class LevelSet(NamedTuple):
    """A level as the search finds it, in no order. `layers.py` adds order and parents."""

    side: Side
    found: Sequence[str]
    meeting: Sequence[str]
    """The words found that the other side holds too."""
    frontier: Sequence[str] = ()
    """What this side's previous level holds."""
    reached: Sequence[Sequence[str]] = ()
    """The neighbours of each word of the frontier, in step with it."""


def search(start: str, goal: str, neighbours: Neighbours, *, two_ended: bool) -> Iterator[LevelSet]:
    """Yield levels until one is empty. The reader stops at a meeting, or looks past it.

    A one-ended search is a two-ended one whose far side never grows.
    """
    begin, end = Side.BEGIN, Side.END
    frontiers: list[Sequence[str]] = [(start,), (goal,)]
    visited = ({start}, {goal})
    met_at_once = (goal,) if start == goal else ()
    yield LevelSet(begin, (start,), () if two_ended else met_at_once)
    if two_ended:
        yield LevelSet(end, (goal,), met_at_once)

    while all(frontiers):
        # A tie goes to the start, so the far side never has to find an unlisted start.
        side = end if two_ended and len(frontiers[end]) < len(frontiers[begin]) else begin
        frontier = frontiers[side]
        reached = tuple(map(neighbours, frontier))
        found: set[str] = set().union(*reached)
        found -= visited[side]
        frontiers[side] = tuple(found)
        yield LevelSet(side, frontiers[side], tuple(found & visited[side.other]), frontier, reached)
        visited[side].update(found)
