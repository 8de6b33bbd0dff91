"""The wrong cells are taken for neighbours."""

from collections.abc import Iterator
from dataclasses import replace

from wordladder_content.mistakes.grid.probe import AROUND, SIDES, GridProbe

Probes = Iterator[GridProbe]


def four_directions(probe: GridProbe) -> Probes:
    yield replace(probe, moves=SIDES)


def diagonals(probe: GridProbe) -> Probes:
    yield replace(probe, moves=AROUND)


def right_and_down(probe: GridProbe) -> Probes:
    yield replace(probe, moves=tuple(it for it in probe.moves if min(it) >= 0))


def missing_direction(probe: GridProbe) -> Probes:
    # With fewer moves than that, one less leaves a straight line, which many mistakes do.
    for missing in probe.moves if len(probe.moves) >= len(SIDES) else ():
        yield replace(probe, moves=tuple(it for it in probe.moves if it != missing))


def skips_an_edge(probe: GridProbe) -> Probes:
    for rows, columns in ((1, 1), (1, 0), (0, 1)):
        yield replace(probe, margins=(rows, columns, 0, 0))
        # Never reaching the goal has too many causes to blame on this one.
        if not probe.needs_last_cell:
            yield replace(probe, margins=(0, 0, rows, columns))
