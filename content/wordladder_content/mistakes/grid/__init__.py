"""Mistakes on grids."""

from wordladder_content.mistakes.grid import answers, islands, moves, oranges, paths
from wordladder_content.mistakes.grid.probe import GridProbe

MODULES = (answers, moves, paths, oranges, islands)
_PROBES: dict[str, type[GridProbe]] = {
    "shortest-path-in-binary-matrix": paths.PathProbe,
    "rotting-oranges": oranges.OrangesProbe,
    "number-of-islands": islands.IslandsProbe,
}


def probe_of(problem: str, grid: list[list[int]]) -> GridProbe:
    return _PROBES[problem](grid)
