"""A frame as columns of words joined by edges."""

from collections.abc import Iterator
from itertools import islice, pairwise

from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.graph import differences
from wordladder_tui.search.ladder.replay import Node
from wordladder_tui.ui.canvas import HEAVY, LIGHT, Canvas
from wordladder_tui.ui.explorer.scenes.ladder.layout import Layout
from wordladder_tui.ui.explorer.scenes.ladder.view import View
from wordladder_tui.ui.looks import CURRENT, FINISHED, ON_PATH, QUEUED, SELECTED, Look
from wordladder_tui.ui.text import BAD, GOOD, MUTED

EDGE, OTHER_PARENT_EDGE = "$foreground 55%", "$foreground 30%"
MOST_COLUMNS = 64


class Picture:
    def __init__(self, view: View, width: int, height: int) -> None:
        self.view, self.frame, self.replay = view, view.frame, view.frame.replay
        self.focus = view.focus
        self._lit = self._lit_way()
        self.layout = Layout(self.frame, [self.focus, *self._in_line()], width, height)
        self.canvas = Canvas(width, height)
        self._lanes: list[tuple[Node, int, range]] = []
        self._draw_edges()
        self._draw_words()

    def node_at(self, x: int, y: int) -> Node | None:
        cell = self.layout.cell
        return next(
            (n for n, nx, ny in self.layout.nodes() if y == ny and 0 <= x - nx < cell), None
        )

    def _lit_way(self) -> list[Node]:
        """The part of the ladder, or of the selected word's way back, that can be on screen."""
        if self.view.selected:
            return list(islice(self.replay.way_back(self.view.selected), MOST_COLUMNS))[::-1]
        ladder, depth = self.view.ladder, self.focus.level.depth
        near = ladder[max(depth - MOST_COLUMNS, 0) : depth + 1]
        if not self.frame.is_last:
            near = ladder[depth : depth + MOST_COLUMNS]
        far = ladder[depth : depth + MOST_COLUMNS] if self.replay.two_ended else ()
        nodes = [self.replay.node(Side(n), word) for n, it in enumerate((near, far)) for word in it]
        return [node for node in nodes if node]

    def _in_line(self) -> list[Node]:
        if self._lit and not self.view.selected:
            return [*islice(self.replay.way_back(self.focus), MOST_COLUMNS), *self._lit]
        onward = [c for c in self.replay.children(self.focus) if c.found_at <= self.frame.tick]
        return [*islice(self.replay.way_back(self.focus), MOST_COLUMNS), *onward[:1]]

    def _edges(self) -> Iterator[tuple[Node, Node]]:
        """All edges in a tree. Else only those at the focus, as the rest would overlap."""
        replay, tick = self.replay, self.frame.tick
        if self.layout.is_tree:
            targets = [node for node, _, _ in self.layout.nodes()]
        else:
            targets = [self.focus]
            yield from ((self.focus, child) for child in replay.children(self.focus))
            if not self._lit:
                way = islice(replay.way_back(self.focus), MOST_COLUMNS)
                yield from ((parent, child) for child, parent in pairwise(way))
        for node in targets:
            yield from ((parent, node) for parent in replay.parents(node, tick))

    def _draw_edges(self) -> None:
        lit = [(a, b) if a.level.depth < b.level.depth else (b, a) for a, b in pairwise(self._lit)]
        # The lit way picks its lanes first, and is drawn last so that its colour wins.
        routes = {edge: self._lane(*edge) for edge in lit}
        for edge in self._edges():
            if edge not in routes and (lane := self._lane(*edge)):
                is_first = self.replay.first_parent(edge[1]) == edge[0]
                self._draw_edge(*edge, lane, EDGE if is_first else OTHER_PARENT_EDGE, LIGHT)
        for edge, lane in routes.items():
            self._draw_edge(*edge, lane or 2, GOOD, HEAVY)

    def _lane(self, parent: Node, child: Node) -> int | None:
        """First parents share lane 1. Another parent needs a lane that is free over its rows."""
        ys = [self.layout.y_of(parent) or 0, self.layout.y_of(child) or 0]
        if self.replay.first_parent(child) == parent and (
            self.layout.is_tree or child != self.focus
        ):
            return 1
        span = range(min(ys), max(ys) + 1)
        for lane in (3, 2):
            if not any(
                (other.level, its_lane) == (child.level, lane)
                and other != child
                and (span.start in rows or rows.start in span)
                for other, its_lane, rows in self._lanes
            ):
                self._lanes.append((child, lane, span))
                return lane
        return None

    def _draw_edge(self, parent: Node, child: Node, lane: int, style: str, weight: int) -> None:
        layout = self.layout
        from_y, to_y = layout.y_of(parent), layout.y_of(child)
        if from_y is None or to_y is None:
            return
        from_x, to_x = layout.slots[parent.level].x, layout.slots[child.level].x
        if from_x < to_x:
            start, arrow, direction = from_x + layout.cell - 1, to_x - 1, 1
        else:
            start, arrow, direction = from_x, to_x + layout.cell, -1
        bend = start + direction * (layout.gutter // 2 - 1 + lane)
        self.canvas.line(
            [(start, from_y), (bend, from_y), (bend, to_y), (arrow, to_y)], style, weight
        )
        head = "▶" if direction > 0 else "◀"
        self.canvas.write(arrow, to_y, "=" if parent.word == child.word else head, style)

    def _look(self, node: Node) -> Look:
        if node == self.view.selected:
            return SELECTED
        if node == self.frame.current:
            return CURRENT
        if node in self._lit and not self.view.selected:
            return ON_PATH
        return FINISHED if self.frame.is_taken(node) else QUEUED

    def _draw_words(self) -> None:
        canvas = self.canvas
        for node, x, y in self.layout.nodes():
            look = self._look(node)
            canvas.write(x, y, look.around(node.word), look.style)
            if parent := self._arrived_from(node):
                changed = differences(parent.word, node.word)[0]
                canvas.write(x + 1 + changed, y, node.word[changed], f"{look.style} bold underline")
        for slot in self.layout.slots.values():
            if self.frame.is_last and not slot.level.words:
                canvas.write(slot.x + self.layout.cell // 2, self.layout.top_row, "∅", BAD)
            if slot.above:
                canvas.write(slot.x + 1, 0, f"↑{slot.above}", MUTED)
            if slot.below:
                canvas.write(slot.x + 1, canvas.height - 1, f"↓{slot.below}", MUTED)

    def _arrived_from(self, node: Node) -> Node | None:
        lit = (it for it in self._lit if it.level.side is node.level.side)
        before = next((it for it in lit if it.level.depth == node.level.depth - 1), None)
        return before if before and node in self._lit else self.replay.first_parent(node)
