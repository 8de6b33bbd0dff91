"""Counting islands, and counting something else."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from wordladder_content.mistakes import BOTH
from wordladder_content.mistakes.grid.moves import skips_an_edge
from wordladder_content.mistakes.grid.probe import Cell, GridProbe

LAND = 1


def _searches(probe: "IslandsProbe") -> int:
    land, count = probe.holding(LAND), 0
    unvisited = set(land)
    for cell in land:
        if cell in unvisited:
            count += 1
            if probe.is_inside(cell) or not probe.checks_on_entry:
                probe.spread([cell], unvisited)
    return count


@dataclass(frozen=True)
class IslandsProbe(GridProbe):
    count: Callable[["IslandsProbe"], int] = _searches
    checks_on_entry: bool = False
    """Whether the first cell meets the bounds check too, as in the usual recursion."""

    def fits(self, answer: object) -> bool:
        return answer == self.count(self)


Probes = Iterator[IslandsProbe]


def skips_a_coast(probe: IslandsProbe) -> Probes:
    for way in skips_an_edge(probe):
        yield from (replace(probe, margins=way.margins, checks_on_entry=it) for it in BOTH)


def compares_with_number(probe: IslandsProbe) -> Probes:
    yield replace(probe, count=lambda _: 0)


strictly_equals_number = compares_with_number


def water_is_true(probe: IslandsProbe) -> Probes:
    yield replace(probe, grid=[[LAND] * len(row) for row in probe.grid])


def counts_land(probe: IslandsProbe) -> Probes:
    yield replace(probe, count=lambda it: len(it.holding(LAND)))


def one_pass_labels(probe: IslandsProbe) -> Probes:
    def count(keeps: Callable[[list[int]], int], it: IslandsProbe) -> int:
        labels: dict[Cell, int] = {}
        merges = 0
        for row, column in it.holding(LAND):
            before = [labels[at] for at in ((row - 1, column), (row, column - 1)) if at in labels]
            labels[row, column] = keeps(before) if before else len(labels)
            merges += len(set(before)) > 1
        return len(set(labels.values())) - merges

    for keeps in (min, max, lambda labels: labels[0], lambda labels: labels[-1]):
        yield replace(probe, count=partial(count, keeps))


def counts_every_union(probe: IslandsProbe) -> Probes:
    def count(times: int, it: IslandsProbe) -> int:
        land = set(it.holding(LAND))
        pairs = sum(near in land and near > cell for cell in land for near in it.around(cell))
        return len(land) - times * pairs

    return (replace(probe, count=partial(count, times)) for times in (1, 2))
