"""Where each visible word of a frame goes.

A search that fits is laid out as a whole tree. In a larger one each column scrolls by itself, so
that the way to the word in focus runs straight across the view.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.frame import LadderFrame
from wordladder_tui.search.ladder.replay import LadderReplay, Level, Node

NARROWEST_GUTTER, WIDEST_GUTTER = 5, 13
MOST_WORDS_IN_A_TREE = 300
MARGIN = 2


class Slot(NamedTuple):
    """A level as a column on screen."""

    level: Level
    x: int
    rows: dict[int, int]
    """The row in the level of each visible word, with its y."""
    above: int = 0
    below: int = 0


@lru_cache(maxsize=1)
def _tree_rows(replay: LadderReplay) -> dict[Node, int] | None:
    """Each word beside its first child, with its own descendants above the next word."""
    if replay.visited(replay.last_tick) > MOST_WORDS_IN_A_TREE:
        return None
    rows: dict[Node, int] = {}
    for levels in filter(None, replay.levels):
        y, pending = 0, [Node(levels[0], 0)]
        while pending:
            node = pending.pop()
            rows[node] = y
            children = replay.children(node)
            pending += reversed(children)
            if not children:
                y += 1
    return rows


class _Tree(NamedTuple):
    """A whole search, centred in the view."""

    top: int
    ys: dict[Node, int]


def _tree_that_fits(replay: LadderReplay, height: int) -> _Tree | None:
    rows = _tree_rows(replay)
    if not rows or (needed := max(rows.values()) + 1) > height:
        return None
    spacing = 2 if 2 * needed <= height else 1
    top = (height - needed * spacing + 1) // 2
    return _Tree(top, {node: top + row * spacing for node, row in rows.items()})


def _near_columns(replay: LadderReplay) -> int:
    """An empty last column shows where a search ran dry. Past the goal it would only puzzle."""
    near = replay.levels[Side.BEGIN]
    return len(near) if near[-1].words or replay.solution.obstacle else len(near) - 1


class _Grid(NamedTuple):
    """The columns that there is room for, spread out and centred."""

    columns: int
    left: int
    gutter: int


def _grid(wanted: int, cell: int, width: int) -> _Grid:
    width -= 2 * MARGIN
    room = max((width + NARROWEST_GUTTER) // (cell + NARROWEST_GUTTER), 1)
    columns = min(wanted, room)
    spare = (width - columns * cell) // max(columns - 1, 1)
    gutter = max(min(spare, WIDEST_GUTTER), NARROWEST_GUTTER)
    used = columns * cell + (columns - 1) * gutter
    return _Grid(columns, MARGIN + max(width - used, 0) // 2, gutter)


class Layout:
    def __init__(self, frame: LadderFrame, way: Sequence[Node], width: int, height: int) -> None:
        """`way` starts with the word in focus. Its words are kept in line with one another."""
        replay = frame.replay
        self.frame, self.height = frame, height
        self.cell = replay.word_length + 2
        self._near = min(frame.started(Side.BEGIN), _near_columns(replay))
        self._far = frame.started(Side.END)

        in_the_end = _near_columns(replay) + len(replay.levels[Side.END])
        grid = _grid(in_the_end, self.cell, width)
        all_fit = grid.columns == in_the_end
        self.gutter = grid.gutter
        # With room for all, columns keep their final places. Else the two frontiers stay adjacent.
        self.count = in_the_end if all_fit else self._near + self._far
        self.window = self._window_around(way[0].level, grid.columns)

        self._tree = _tree_that_fits(replay, height)
        self.is_whole = self.is_tree and all_fit
        self.top = self._tree.top if self._tree else 0
        anchors = {node.level: node.row for node in way}
        self.top_row = self.top if self._tree else min((height - 1) // 2, max(anchors.values()))
        """Where a column of one word has it: mid-height, unless nothing would be above."""
        pitch = self.cell + self.gutter
        self.slots = {
            level: self._slot(level, grid.left + n * pitch, anchors.get(level, 0))
            for n, index in enumerate(self.window)
            if (level := self.level_at(index))
        }

    def _window_around(self, focus: Level, columns: int) -> range:
        """The columns on screen. Two ends meet in the middle; one end needs one column ahead."""
        ahead = columns // 2 if self.frame.replay.two_ended else min(columns // 2, 1)
        if focus.side is Side.END:
            ahead = max(ahead - 1, 0)
        stop = min(self.index_of(focus) + ahead + 1, self.count)
        first = max(stop - columns, 0)
        return range(first, min(first + columns, self.count))

    @property
    def is_tree(self) -> bool:
        return self._tree is not None

    def index_of(self, level: Level) -> int:
        return level.depth if level.side is Side.BEGIN else self.count - 1 - level.depth

    def level_at(self, index: int) -> Level | None:
        near, far = self.frame.replay.levels
        if 0 <= index < self._near:
            return near[index]
        return far[self.count - 1 - index] if 0 <= self.count - 1 - index < self._far else None

    def nodes(self) -> Iterator[tuple[Node, int, int]]:
        for slot in self.slots.values():
            for row, y in slot.rows.items():
                yield Node(slot.level, row), slot.x, y

    def y_of(self, node: Node) -> int | None:
        """Just past the top or bottom for a word that is scrolled out of its column."""
        slot = self.slots.get(node.level)
        if not slot or node.found_at > self.frame.tick:
            return None
        return slot.rows.get(node.row, -1 if node.row < slot.above else self.height)

    def _slot(self, level: Level, x: int, anchor: int) -> Slot:
        size = level.size_at(self.frame.tick)
        if self._tree:
            return Slot(level, x, {row: self._tree.ys[Node(level, row)] for row in range(size)})
        offset = self.top_row - anchor
        first, stop = max(-offset, 0), min(self.height - offset, size)
        if self.height >= 3:
            # The outermost row makes way for the count of what is hidden.
            if first > 0:
                first += 1
            if stop < size:
                stop -= 1
        rows = {row: row + offset for row in range(first, stop)}
        return Slot(level, x, rows, first, size - stop)
