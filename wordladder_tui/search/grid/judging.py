"""Grids, as the judge meets them."""

from collections.abc import Iterator
from random import Random
from typing import Any

from wordladder_content.mistakes import Probe, grid

from wordladder_tui.base.errors import InputError
from wordladder_tui.problems.smaller import halvings, without_runs
from wordladder_tui.search.grid.family import GridFamily
from wordladder_tui.search.grid.puzzle import GridPuzzle
from wordladder_tui.search.grid.shapes import SHAPES, wall_of
from wordladder_tui.search.grid.space import GridSpace
from wordladder_tui.search.judging import Judging
from wordladder_tui.search.space import Space

MOST_CELLS_CHANGED = 400


class GridJudging(Judging[GridPuzzle]):
    models = grid.MODULES
    family: GridFamily
    trivial_work = 15

    def check_limits(self, puzzle: Any) -> None:
        if max(len(puzzle.rows), puzzle.width) > self.family.limits.max_side:
            raise InputError("side_limit", most=self.family.limits.max_side)
        if puzzle.square and len(puzzle.rows) != puzzle.width:
            raise InputError("not_square")

    def goes_in_circles(self, puzzle: GridPuzzle) -> bool:
        has_two_levels = any(levels[1:] for levels in puzzle.searches())
        return has_two_levels and (puzzle.goal is None or bool(puzzle.outcome.reason))

    def shaped(
        self, shape: str, random: Random, length: int, size: int
    ) -> Iterator[GridPuzzle] | None:
        return SHAPES[shape](self.family.rules, random, size) if shape in SHAPES else None

    def simplifications(self, puzzle: GridPuzzle) -> Iterator[GridPuzzle]:
        rules, rows, columns = type(puzzle), puzzle.rows, _turned(puzzle.rows)
        for run in halvings(len(rows)):
            for top in range(0, len(rows), run):
                for left in range(0, puzzle.width, run) if puzzle.square else ():
                    kept = rows[:top] + rows[top + run :]
                    yield rules(tuple(it[:left] + it[left + run :] for it in kept))
        if not puzzle.square:
            yield from map(rules, filter(None, without_runs(rows)))
            yield from (rules(_turned(it)) for it in without_runs(columns) if it)
        for row, cells in enumerate(rows if puzzle.size <= MOST_CELLS_CHANGED else ()):
            for column in range(len(cells)):
                changed = cells[:column] + wall_of(rules) + cells[column + 1 :]
                yield rules((*rows[:row], changed, *rows[row + 1 :]))

    def bulk(self, puzzle: GridPuzzle) -> int:
        return puzzle.size - puzzle.flat.count(wall_of(type(puzzle)))

    def probe(self, puzzle: GridPuzzle) -> Probe:
        return grid.probe_of(self.problem.file.rules, [[*map(int, row)] for row in puzzle.rows])

    def space(self, puzzle: GridPuzzle) -> Space:
        return GridSpace(puzzle)


def _turned(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


JUDGING = GridJudging
