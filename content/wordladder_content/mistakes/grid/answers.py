"""The search reaches the right cells, and what is returned is wrong."""

from collections.abc import Iterator
from dataclasses import replace

from wordladder_content.mistakes.grid.probe import DistanceProbe

Probes = Iterator[DistanceProbe]


def one_too_few(probe: DistanceProbe) -> Probes:
    yield replace(probe, excess=(-1,))


counts_steps = one_too_few


def one_too_many(probe: DistanceProbe) -> Probes:
    yield replace(probe, excess=(1,))


def zero_for_impossible(probe: DistanceProbe) -> Probes:
    yield replace(probe, impossible=(0,))


def no_return(probe: DistanceProbe) -> Probes:
    yield replace(probe, impossible=(None, "undefined"))


def returns_the_counter(probe: DistanceProbe) -> Probes:
    if _is_untouched(probe):
        yield replace(probe, impossible=range(1, probe.size + 2))


def overcounts(probe: DistanceProbe) -> Probes:
    """These answers depend on the order of the directions, so they cannot be foretold."""
    if _is_untouched(probe):
        yield replace(probe, excess=range(1 + len(probe.moves) * (probe.size - 1)))


def _is_untouched(probe: DistanceProbe) -> bool:
    """A loose model on top of another mistake would fit nearly anything."""
    return probe == type(probe)(probe.grid)
