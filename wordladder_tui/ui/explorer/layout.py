"""Where each visible word of a frame goes.

A search that fits is laid out as a whole tree. In a larger one each column scrolls by itself, so
that the way to the word in focus runs straight across the view.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordladder_tui.core.frame import Frame
from wordladder_tui.core.replay import Level, Node, Replay
from wordladder_tui.core.search import Side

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
def _tree_rows(replay: Replay) -> dict[Node, int] | None:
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
            y += not children
    return rows


class Layout:
    def __init__(self, frame: Frame, way: Sequence[Node], width: int, height: int) -> None:
        """`way` starts with the word in focus. Its words are kept in line with one another."""
        replay = frame.replay
        self.frame, self.height = frame, height
        self.cell = replay.word_length + 2
        width -= 2 * MARGIN
        room = max((width + NARROWEST_GUTTER) // (self.cell + NARROWEST_GUTTER), 1)
        near, far = replay.levels
        # An empty column shows where a search ran dry. Past the goal it would only puzzle.
        kept = len(near) - (not near[-1].words and not replay.solution.obstacle)
        final = kept + len(far)
        self._near, self._far = min(frame.started(Side.BEGIN), kept), frame.started(Side.END)
        # With room for all, columns keep their final places. Else the two frontiers stay adjacent.
        self.count = final if final <= room else self._near + self._far
        shown = min(final, room)
        spare = (width - shown * self.cell) // max(shown - 1, 1)
        self.gutter = max(min(spare, WIDEST_GUTTER), NARROWEST_GUTTER)
        left = MARGIN + max(width - shown * (self.cell + self.gutter) + self.gutter, 0) // 2
        focus = way[0].level
        ahead = shown // 2 if replay.two_ended else min(shown // 2, 1)
        if focus.side is Side.END:
            ahead = max(ahead - 1, 0)
        first = max(min(self.index_of(focus) + ahead + 1, self.count) - shown, 0)
        self.window = range(first, min(first + shown, self.count))

        tree = _tree_rows(replay)
        tree_height = max(tree.values()) + 1 if tree else height + 1
        self._tree = tree if tree_height <= height else None
        self._spacing = 2 if 2 * tree_height <= height else 1
        self.is_whole = self._tree is not None and final <= room
        self.top = 0
        if self._tree:
            self.top = (height - tree_height * self._spacing + 1) // 2
        anchors = {node.level: node.row for node in way}
        self.top_row = self.top if self._tree else min((height - 1) // 2, max(anchors.values()))
        """Where a column of one word has it: mid-height, unless nothing would be above."""
        self.slots = {
            level: self._slot(level, left + n * (self.cell + self.gutter), anchors.get(level, 0))
            for n, index in enumerate(self.window)
            if (level := self.level_at(index))
        }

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
            rows = {row: self._tree[Node(level, row)] for row in range(size)}
            return Slot(level, x, {row: self.top + y * self._spacing for row, y in rows.items()})
        offset = self.top_row - anchor
        first, stop = max(-offset, 0), min(self.height - offset, size)
        if self.height >= 3:
            # The outermost row makes way for the count of what is hidden.
            first, stop = first + (first > 0), stop - (stop < size)
        rows = {row: row + offset for row in range(first, stop)}
        return Slot(level, x, rows, first, size - stop)
