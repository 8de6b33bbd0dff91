"""What the learner is looking at."""

from collections.abc import Sequence
from typing import NamedTuple

from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.frame import LadderFrame
from wordladder_tui.search.ladder.replay import Node


class View(NamedTuple):
    frame: LadderFrame
    selected: Node | None = None
    ladder: Sequence[str] = ()
    """The ladder to light, on the last frame."""
    ladder_index: int = 0

    @property
    def focus(self) -> Node:
        """The word that the picture follows."""
        replay = self.frame.replay
        near = replay.levels[Side.BEGIN]
        resting = replay.expanding(self.frame.tick - 1)
        if self.ladder:
            walked = 0 if self.frame.is_last else self.frame.walked
            meeting = self.ladder[len(near) - 1 if replay.two_ended else -1 - walked]
            resting = replay.node(Side.BEGIN, meeting)
        return self.selected or self.frame.current or resting or Node(near[0], 0)

    def shows(self, node: Node) -> bool:
        same_replay = self.frame.replay.node(node.level.side, node.word) == node
        return same_replay and node.found_at <= self.frame.tick

    def moved(self, columns: int, rows: int) -> Node:
        """The selection after a move. The first move selects the word in focus."""
        frame, node = self.frame, self.focus
        if not self.selected:
            return node
        near, far = (side[: frame.started(Side(n))] for n, side in enumerate(frame.replay.levels))
        strip = [level for level in [*near, *reversed(far)] if level.size_at(frame.tick)]
        row = node.row + rows
        if abs(rows) == 1 and not 0 <= row < node.level.size_at(frame.tick):
            # Past the end of a level is the next one, so two keys reach every word.
            columns = rows
        index = strip.index(node.level) + columns
        if not columns or not 0 <= index < len(strip):
            return Node(node.level, min(max(row, 0), node.level.size_at(frame.tick) - 1))
        level = strip[index]
        if rows:
            return Node(level, 0 if rows > 0 else level.size_at(frame.tick) - 1)
        related = [frame.replay.first_parent(node), *frame.replay.children(node)]
        shown = (it for it in related if it and it.level is level and self.shows(it))
        return next(shown, Node(level, 0))
