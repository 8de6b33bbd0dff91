"""The search's levels as a queue would have met them: in order, and each word with its parents.

A length needs neither, and they cost as much as the search, so they are added on demand.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wordladder_tui.search.bfs import LevelSet, Side


class Layer(NamedTuple):
    """A level with its order and parents: the words that one side first reached together."""

    side: Side
    parents: Mapping[str, Sequence[str]]
    """Each new word with every word that leads to it, both in discovery order."""
    meeting: Sequence[str]
    """The new words that the other side holds too. In a one-ended search: the goal."""


def as_layers(level_sets: Iterable[LevelSet[str]]) -> Iterator[Layer]:
    latest: dict[Side, Layer] = {}
    for level_set in level_sets:
        latest[level_set.side] = layer = as_layer(level_set, latest.get(level_set.side))
        yield layer


def as_layer(level_set: LevelSet[str], before: Layer | None = None) -> Layer:
    """`before` is the same side's previous level. An end's own level has none."""
    if before is None:
        return Layer(level_set.side, dict.fromkeys(level_set.found, ()), list(level_set.meeting))
    neighbours = dict(zip(level_set.frontier, level_set.reached, strict=True))
    new, meeting = set(level_set.found), set(level_set.meeting)
    parents: dict[str, tuple[str, ...]] = {}
    for word in before.parents:
        for neighbour in neighbours[word]:
            if neighbour in new:
                parents[neighbour] = (*parents.get(neighbour, ()), word)
    return Layer(level_set.side, parents, [word for word in parents if word in meeting])
