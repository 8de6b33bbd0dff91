"""The search's waves as a queue would have met them: in order, and each word with its parents.

A length needs neither, and they cost as much as the search, so they are added on demand.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wordladder_tui.core.search import Side, Wave


class Layer(NamedTuple):
    """The words that one side first reached in one wave."""

    side: Side
    parents: Mapping[str, Sequence[str]]
    """Each new word with every word that leads to it, both in discovery order."""
    meeting: Sequence[str]
    """The new words that the other side holds too. In a one-ended search: the goal."""


def as_layers(waves: Iterable[Wave]) -> Iterator[Layer]:
    latest: dict[Side, Layer] = {}
    for wave in waves:
        latest[wave.side] = layer = as_layer(wave, latest.get(wave.side))
        yield layer


def as_layer(wave: Wave, before: Layer | None = None) -> Layer:
    """`before` is the same side's previous layer. An end's own wave has none."""
    if before is None:
        return Layer(wave.side, dict.fromkeys(wave.found, ()), list(wave.meeting))
    neighbours = dict(zip(wave.frontier, wave.reached, strict=True))
    new, meeting = set(wave.found), set(wave.meeting)
    parents: dict[str, tuple[str, ...]] = {}
    for word in before.parents:
        for neighbour in neighbours[word]:
            if neighbour in new:
                parents[neighbour] = (*parents.get(neighbour, ()), word)
    return Layer(wave.side, parents, [word for word in parents if word in meeting])
