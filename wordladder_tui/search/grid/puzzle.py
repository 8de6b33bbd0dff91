"""A grid, and what one problem makes of it."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from wordladder_tui.base.text import fitted
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.problems.puzzle import Arguments, Puzzle
from wordladder_tui.search.waves import Levels

MOST_SKETCHED = 20


class GridResult(NamedTuple):
    answer: int
    reason: str | None = None
    """Why there is no answer."""


@dataclass(frozen=True)
class GridPuzzle(Puzzle):
    """A cell's number is its place in the rows laid end to end, with a gap after each."""

    rows: tuple[str, ...]

    id: ClassVar[str]
    cells: ClassVar[str] = "01"
    enters: ClassVar[str]
    """The kind of cell that the search may move into."""
    as_characters: ClassVar[bool] = False
    diagonal: ClassVar[bool] = False
    square: ClassVar[bool] = False
    first_level: ClassVar[int] = 0
    restarts: ClassVar[bool] = False
    mix: ClassVar[str]
    """A random grid draws its cells from these."""

    @abstractmethod
    def search(self, watcher: Watcher | None) -> Iterator[Levels]:
        """Each search that the problem needs."""

    @abstractmethod
    def outcome_of(self, searches: list[Levels]) -> GridResult: ...

    @property
    def goal(self) -> int | None:
        return None

    @property
    def stops_early(self) -> bool:
        """Whether the code returns without taking the last level from the queue."""
        return False

    def searches(self, watcher: Watcher | None = None) -> list[Levels]:
        if "_searches" not in vars(self):
            vars(self)["_searches"] = list(filter(None, self.search(watcher)))
        searches: list[Levels] = vars(self)["_searches"]
        return searches

    @cached_property
    def outcome(self) -> GridResult:
        return self.outcome_of(self.searches())

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def flat(self) -> str:
        """With room for a step off any edge, since a negative place counts from the end."""
        return " ".join(self.rows) + " " * (self.width + 3)

    @cached_property
    def moves(self) -> tuple[int, ...]:
        """In reading order, as the listed code tries them."""
        down = self.width + 1
        if self.diagonal:
            return -down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1
        return -down, -1, 1, down

    def neighbours(self, cell: int) -> list[int]:
        flat, enters = self.flat, self.enters
        return [cell + move for move in self.moves if flat[cell + move] == enters]

    def holding(self, kind: str) -> list[int]:
        return [cell for cell, it in enumerate(self.flat) if it == kind]

    def cell_at(self, row: int, column: int) -> int | None:
        is_inside = 0 <= row < len(self.rows) and 0 <= column < self.width
        return row * (self.width + 1) + column if is_inside else None

    def position(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.width + 1)

    def name(self, cell: int) -> str:
        return "({},{})".format(*self.position(cell))

    @property
    def problem_id(self) -> str:
        return self.id

    @property
    def title(self) -> str:
        return f"{len(self.rows)}×{self.width}"

    @property
    def size(self) -> int:
        return len(self.rows) * self.width

    def as_case(self) -> Arguments:
        return {"grid": [[*(row if self.as_characters else map(int, row))] for row in self.rows]}

    def one_line(self, room: int) -> str:
        return f"{self.title}  {fitted(self.rows, len(self.rows), room - len(self.title) - 2, '/')}"

    def sketch(self) -> list[str]:
        is_small = max(len(self.rows), self.width) <= MOST_SKETCHED
        return [" ".join(row) for row in self.rows] if is_small else []
