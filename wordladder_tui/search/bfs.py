"""The only breadth-first search. Everything else reads the levels that it yields."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import IntEnum
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from wordladder_tui.base.watcher import Watcher

Node = TypeVar("Node", bound=Hashable)
Neighbours = Callable[[Node], Sequence[Node]]


class Side(IntEnum):
    """The end that a level grew from."""

    BEGIN = 0
    END = 1

    @property
    def other(self) -> "Side":
        return Side.END if self is Side.BEGIN else Side.BEGIN


class LevelSet(NamedTuple, Generic[Node]):
    """A level as the search finds it, in no order unless asked. A family adds the parents."""

    side: Side
    found: Sequence[Node]
    meeting: Sequence[Node]
    """The nodes found that the other side holds too."""
    frontier: Sequence[Node] = ()
    """What this side's previous level holds."""
    reached: Sequence[Sequence[Node]] = ()
    """The neighbours of each node of the frontier, in step with it."""


def search(
    starts: Sequence[Node],
    neighbours: Neighbours[Node],
    goals: Sequence[Node] = (),
    *,
    two_ended: bool = False,
    as_queued: bool = False,
) -> Iterator[LevelSet[Node]]:
    """Yield levels until one is empty. The reader stops at a meeting, or looks past it.

    A one-ended search is a two-ended one whose far side never grows. `as_queued` puts each level
    in the order that a queue would hold it, which takes longer.
    """
    begin, end = Side.BEGIN, Side.END
    frontiers = [starts, goals]
    visited = (set(starts), set(goals))
    met_at_once = tuple(visited[begin] & visited[end])
    yield LevelSet(begin, starts, () if two_ended else met_at_once)
    if two_ended:
        yield LevelSet(end, goals, met_at_once)

    while frontiers[begin] and (frontiers[end] or not two_ended):
        # A tie goes to the start, so the far side never has to find an unlisted start.
        from_end = two_ended and len(frontiers[end]) < len(frontiers[begin])
        side, other = (end, begin) if from_end else (begin, end)
        frontier = frontiers[side]
        reached = tuple(map(neighbours, frontier))
        found: set[Node] = set().union(*reached)
        found -= visited[side]
        ordered = filter(found.__contains__, dict.fromkeys(chain(*reached))) if as_queued else found
        frontiers[side] = tuple(ordered)
        yield LevelSet(side, frontiers[side], tuple(found & visited[other]), frontier, reached)
        visited[side].update(found)


def watched(neighbours: Neighbours[Node], watcher: Watcher | None) -> Neighbours[Node]:
    if not watcher:
        return neighbours

    def watching(node: Node) -> Sequence[Node]:
        watcher()
        return neighbours(node)

    return watching
