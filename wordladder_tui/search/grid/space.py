"""A grid's graph, for holding a learner's own search against it."""

from collections.abc import Collection, Iterable, Sequence
from typing import cast

from wordladder_tui.search.grid.puzzle import GridPuzzle
from wordladder_tui.search.grid.replay import GridReplay
from wordladder_tui.search.space import Node, Space

Position = tuple[int, int]


class GridSpace(Space):
    def __init__(self, puzzle: GridPuzzle) -> None:
        self._puzzle, self._replay = puzzle, GridReplay(puzzle)
        self.first_level, self.needs_order = puzzle.first_level, not puzzle.restarts
        self.restarts = puzzle.restarts
        if puzzle.goal is not None:
            self.starts, self.goal = {(0, 0)}, puzzle.position(puzzle.goal)
        elif puzzle.restarts:
            self.starts = set(map(puzzle.position, puzzle.holding(puzzle.enters)))
        else:
            self.starts = {it for level in self.levels()[:1] for it in level}

    def node_of(self, value: object) -> Node | None:
        """A row and a column, perhaps with a distance after them. One step outside counts."""
        if not (isinstance(value, tuple) and len(value) in (2, 3) and {*map(type, value)} == {int}):
            return None
        row, column = value[:2]
        is_near = -1 <= row <= len(self._puzzle.rows) and -1 <= column <= self._puzzle.width
        return (row, column) if is_near else None

    def are_adjacent(self, node: Node, onward: Node) -> bool:
        apart = [
            abs(a - b) for a, b in zip(cast(Position, node), cast(Position, onward), strict=True)
        ]
        return (max if self._puzzle.diagonal else sum)(apart) == 1

    def reached_from(self, node: Node, taken: Collection[Node]) -> Iterable[Node]:
        cell = self._puzzle.cell_at(*cast(Position, node))
        return () if cell is None else map(self._puzzle.position, self._puzzle.neighbours(cell))

    def allows(self, node: Node, taken: Collection[Node]) -> bool:
        cell = self._puzzle.cell_at(*cast(Position, node))
        is_open = cell is not None and self._puzzle.flat[cell] == self._puzzle.enters
        return is_open or (self.goal is None and node in self.starts)

    def claims_a_path(self, answer: object) -> bool:
        return isinstance(answer, int) and answer >= 0 and self.needs_order

    def levels(self) -> Sequence[Sequence[Node]]:
        """Where the search starts again, the levels of equal depth are shown together."""
        levels: list[list[Node]] = []
        for level in self._replay.levels:
            levels += [[]] if level.depth == len(levels) else []
            levels[level.depth] += map(self._puzzle.position, self._replay.nodes(level.places))
        return levels

    def name(self, node: Node) -> str:
        return str(node).replace(" ", "")
