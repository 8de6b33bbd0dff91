"""The only breadth-first search. Everything else reads the layers that it yields."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

Neighbours = Callable[[str], Iterable[str]]


class Side(IntEnum):
    """The end that a layer grew from."""

    BEGIN = 0
    END = 1


class Layer(NamedTuple):
    """The words that one side first reached in one round."""

    side: Side
    parents: Mapping[str, Sequence[str]]
    """Each new word with every word that leads to it, both in discovery order."""
    meeting: Sequence[str]
    """The new words that the other side holds too. In a one-ended search: the goal."""


def search(start: str, goal: str, neighbours: Neighbours, *, two_ended: bool) -> Iterator[Layer]:
    """Yield layers until one is empty. The reader stops at the first meeting, or looks past it.

    A one-ended search is a two-ended one whose far side never grows.
    """
    begin, end = Side.BEGIN, Side.END
    near: dict[str, tuple[str, ...]] = {start: ()}
    far: dict[str, tuple[str, ...]] = {goal: ()}
    visited = ({start}, {goal})
    met_at_once = [goal] if start == goal else []
    yield Layer(begin, near, [] if two_ended else met_at_once)
    if two_ended:
        yield Layer(end, far, met_at_once)

    while near and far:
        # A tie goes to the start, so the far side never has to find an unlisted start.
        side = end if two_ended and len(far) < len(near) else begin
        frontier, other = (near, far) if side is begin else (far, near)
        seen = visited[side]
        found: dict[str, tuple[str, ...]] = {}
        for word in frontier:
            parent = (word,)
            for neighbour in neighbours(word):
                if neighbour not in seen:
                    found[neighbour] = found[neighbour] + parent if neighbour in found else parent
        near, far = (found, far) if side is begin else (near, found)
        met = not other.keys().isdisjoint(found.keys())
        yield Layer(side, found, [*filter(other.__contains__, found)] if met else [])
        # Marked only now, so that every parent within the layer is recorded.
        seen.update(found)
