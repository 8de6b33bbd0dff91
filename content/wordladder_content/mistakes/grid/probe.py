"""A small grid, and the parts of any solution that a mistake can replace."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

Cell = tuple[int, int]
AROUND = tuple((row, column) for row, column in product((-1, 0, 1), repeat=2) if row or column)
SIDES = tuple(it for it in AROUND if 0 in it)


@dataclass(frozen=True)
class GridProbe(ABC):
    grid: list[list[int]]
    moves: tuple[Cell, ...] = SIDES
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)
    """What the bounds check cuts off the top, the left, the bottom and the right."""
    needs_last_cell: ClassVar[bool] = False

    @abstractmethod
    def fits(self, answer: object) -> bool: ...

    @property
    def size(self) -> int:
        return len(self.grid) * len(self.grid[0])

    def holding(self, kind: int) -> list[Cell]:
        cells = product(range(len(self.grid)), range(len(self.grid[0])))
        return [(row, column) for row, column in cells if self.grid[row][column] == kind]

    def is_inside(self, cell: Cell) -> bool:
        top, left, bottom, right = self.margins
        height, width = len(self.grid), len(self.grid[0])
        return top <= cell[0] < height - bottom and left <= cell[1] < width - right

    def around(self, cell: Cell) -> Iterator[Cell]:
        return filter(self.is_inside, ((cell[0] + a, cell[1] + b) for a, b in self.moves))

    def spread(self, starts: Iterable[Cell], unvisited: set[Cell]) -> list[Collection[Cell]]:
        """The levels of one search, which takes what it reaches out of `unvisited`."""
        levels: list[Collection[Cell]] = []
        level = set(starts)
        while level:
            levels.append(level)
            unvisited -= level
            level = {near for cell in level for near in self.around(cell)} & unvisited
        return levels


@dataclass(frozen=True)
class DistanceProbe(GridProbe):
    """For a problem whose answer is a distance, or -1."""

    excess: Collection[int] = (0,)
    """How far above the distance the answer is."""
    impossible: Collection[object] = (-1,)
    """What is returned when the search runs out."""

    def fits_distance(self, answer: object, distance: int | None) -> bool:
        if distance is None:
            return answer in self.impossible
        return isinstance(answer, int) and answer - distance in self.excess
