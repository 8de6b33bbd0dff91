"""The search's rounds as a queue would have met them: in order, and each word with its parents.

A length needs neither, and they cost as much as the search, so they are added on demand.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wordladder_tui.core.search import Round, Side


class Layer(NamedTuple):
    """The words that one side first reached in one round."""

    side: Side
    parents: Mapping[str, Sequence[str]]
    """Each new word with every word that leads to it, both in discovery order."""
    meeting: Sequence[str]
    """The new words that the other side holds too. In a one-ended search: the goal."""


def as_layers(rounds: Iterable[Round]) -> Iterator[Layer]:
    latest: dict[Side, Layer] = {}
    for step in rounds:
        latest[step.side] = layer = as_layer(step, latest.get(step.side))
        yield layer


def as_layer(step: Round, before: Layer | None = None) -> Layer:
    """`before` is the same side's previous layer. An end's own round has none."""
    if before is None:
        return Layer(step.side, dict.fromkeys(step.found, ()), list(step.meeting))
    neighbours = dict(zip(step.frontier, step.reached, strict=True))
    new, meeting = set(step.found), set(step.meeting)
    parents: dict[str, tuple[str, ...]] = {}
    for word in before.parents:
        for neighbour in neighbours[word]:
            if neighbour in new:
                parents[neighbour] = (*parents.get(neighbour, ()), word)
    return Layer(step.side, parents, [word for word in parents if word in meeting])
