"""Nodes that wait on their prerequisites, and join the columns as they are freed."""

from collections.abc import Iterator, Mapping
from itertools import islice, zip_longest
from typing import Any

from textual.content import Content
from textual.geometry import Offset, Size

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import fitted
from wordladder_tui.search.order.puzzle import Clue, OrderPuzzle
from wordladder_tui.search.order.replay import OrderFrame
from wordladder_tui.ui.canvas import Canvas
from wordladder_tui.ui.explorer.scenes.waves import WaveScene
from wordladder_tui.ui.looks import FINISHED
from wordladder_tui.ui.text import (
    BAD,
    GOOD,
    HEADING,
    MUTED,
    NOTICE,
    cell,
    clickable,
    lines,
    stacked,
)

GUTTER, LANES = 7, 4
WAITING_WIDTH, LEAST_WIDTH = 26, 50
EDGE = "$foreground 55%"


class OrderScene(WaveScene[OrderFrame]):
    @property
    def puzzle(self) -> OrderPuzzle:
        return self.frame.replay.puzzle

    def picture(self, size: Size, language: Language) -> Content:
        room, indent = self._room(size)
        ring = [*self._ring(language)] if self.frame.is_finished else []
        if self.frame.clue or self.puzzle.is_impossible:
            left = [*self._words(room, language)]
        else:
            left = self._columns(room.with_height(max(size.height - len(ring), 2)), language)
        rows = zip_longest(left + ring, self._waiting(size.height, language), fillvalue=Content())
        edge = Content.styled("│ ", MUTED)
        return lines(
            *(
                " " * indent + cell(a, room.width) + edge + cell(b, WAITING_WIDTH)
                for a, b in islice(rows, size.height)
            )
        )

    def _room(self, size: Size) -> tuple[Size, int]:
        """For the columns, and the margin that centres them with the waiting nodes."""
        spare = max(size.width - WAITING_WIDTH - 2, 1)
        wanted = len(self.frame.replay.levels) * (self._name_width + GUTTER)
        width = min(max(wanted, LEAST_WIDTH), spare)
        return Size(width, size.height), (spare - width) // 2

    def _placed(self, size: Size) -> dict[int, Offset]:
        """The freed nodes in view. Each is level with what freed it, or lower."""
        frame, replay = self.frame, self.frame.replay
        if not frame.newest:
            return {}
        pitch = self._name_width + GUTTER
        focus = (
            self.focus
            if self.focus is not None and frame.has_found(self.focus)
            else replay.order[frame.found - 1]
        )
        here = replay.level_at(replay.places[focus]).depth
        count = max((size.width + GUTTER) // pitch, 1)
        last = min(max(here + 1, count - 1), frame.newest.depth)
        levels = replay.levels[max(last + 1 - count, 0) : last + 1]
        spacing = 2 if 2 * max(len(it.places) for it in levels) < size.height else 1
        placed: dict[int, Offset] = {}
        for column, level in enumerate(levels):
            places = range(level.places.start, min(level.places.stop, frame.found))
            beyond = replay.places[focus] - places.start - (size.height - 3)
            nodes = replay.nodes(
                places[max(beyond, 0) if level.depth == here else 0 :][: size.height - 1]
            )
            y = -spacing
            for left, node in zip(range(len(nodes), 0, -1), nodes, strict=True):
                parent = placed.get(replay.parents.get(node, -1), Offset())
                y = max(y + spacing, min(parent.y, size.height - 2 - (left - 1) * spacing))
                placed[node] = Offset(column * pitch, y)
        return placed

    @property
    def _name_width(self) -> int:
        return len(self.puzzle.name(self.puzzle.count - 1)) + 2

    def _columns(self, size: Size, language: Language) -> list[Content]:
        frame, replay, placed = self.frame, self.frame.replay, self._placed(size)
        canvas, heads = Canvas(size.width, size.height - 1), dict[int, int]()
        sources: dict[int, list[int]] = {}
        for node, at in placed.items():
            heads[at.x] = replay.level_at(replay.places[node]).depth
            if (parent := replay.parents.get(node)) in placed and parent is not None:
                lanes = sources.setdefault(at.x, [])
                lanes += [] if parent in lanes else [parent]
        for node, at in placed.items():
            lanes, parent = sources.get(at.x, []), replay.parents.get(node, -1)
            if len(lanes) > LANES:
                lanes = [it for it in lanes if it == frame.current]
            if parent in lanes:
                start, lane = placed[parent], at.x - 2 - lanes.index(parent)
                corners = [(start.x + self._name_width - 1, start.y), (lane, start.y), (lane, at.y)]
                canvas.line([*corners, (at.x - 1, at.y)], EDGE)
                canvas.write(at.x - 1, at.y, "▶", EDGE)
            look = self.look(node) or FINISHED
            canvas.write(
                *at, look.around(self.puzzle.name(node)), "bold" if look is FINISHED else look.style
            )
        head = Content()
        for x, depth in heads.items():
            title = say("explorer.level", value=depth).short(language)
            head = cell(head, x) + Content.styled(title, HEADING)
        height = max((at.y for at in placed.values()), default=0) + 2
        return [head, *canvas.content().split(allow_blank=True)[:height]]

    def _ring(self, language: Language) -> Iterator[Content]:
        if names := self.puzzle.ring(6)[:-1]:
            chain = " ─▶ ".join(names)
            yield Content.styled(f"┌▶ {chain} ─┐  {say('explorer.cycle').short(language)}", BAD)
            yield Content.styled(f"└{'─' * (len(chain) + 4)}┘", BAD)

    def _words(self, size: Size, language: Language) -> Iterator[Content]:
        """Each word, with the edge that it and the one above it give."""
        clues = self.puzzle.clues
        now = min(self.frame.tick, len(clues) - 1)
        first = max(min(now - (size.height - 3) // 2, len(clues) - (size.height - 2)), 0)
        shown = clues[first : first + size.height - 2]
        width = (
            min(
                max(
                    (len(word) for it in shown for word in it[:2] if isinstance(word, str)),
                    default=0,
                ),
                size.width - 20,
            )
            + 3
        )
        yield Content.styled(say("explorer.pairs").short(language), HEADING)
        for index, clue in enumerate(shown, first):
            if index == first:
                yield _word(clue.earlier, clues[now] if index == now else None, width)
            word = _word(clue.later, clues[now] if index in (now - 1, now) else None, width)
            yield word + (_edge(clue, language, is_new=index == now) if index <= now else "")

    def _waiting(self, height: int, language: Language) -> Iterator[Content]:
        frame, puzzle = self.frame, self.puzzle
        count = puzzle.count - frame.found
        yield Content.styled(say("explorer.waiting", count=count).short(language), HEADING)
        waiting = (it for it in range(puzzle.count) if not frame.has_found(it))
        if count >= height:
            # Those that this step concerns come first, where not all fit.
            near = () if self.focus is None else (self.focus, *puzzle.after[self.focus][:height])
            waiting = (
                it
                for it in dict.fromkeys([*near, *islice(waiting, height)])
                if not frame.has_found(it)
            )
        for node in islice(waiting, height - 1 - (count >= height)):
            look, waits = self.look(node), frame.waits_for(node)
            name = (look or FINISHED).around(puzzle.name(node)).ljust(self._name_width)
            needs = fitted(map(puzzle.name, waits), len(waits), WAITING_WIDTH - len(name) - 4)
            is_touched = frame.current is not None and node in puzzle.after[frame.current]
            style = look.style if look else NOTICE if is_touched else "bold"
            row = Content.assemble(
                (name, style), ("◀─ ", MUTED) if waits else "", needs if waits else ""
            )
            yield clickable(row, node=node)
        if count >= height:
            yield Content.styled(f" +{count - height + 2:,}", MUTED)
        else:
            yield from [Content()] * height

    def picked(self, size: Size, at: Offset, meta: Mapping[str, Any]) -> int | None:
        if meta.get("node") in range(self.puzzle.count):
            return int(meta["node"])
        room, indent = self._room(size)
        placed, at = self._placed(room), at - Offset(indent, 0)
        hit = (
            n
            for n, it in placed.items()
            if it.y == at.y - 1 and 0 <= at.x - it.x < self._name_width
        )
        return next(hit, None)

    def moved(self, columns: int, rows: int) -> int | None:
        if self.selected is None:
            return self.focus or 0
        frame = self.frame
        waiting = (it for it in range(self.puzzle.count) if not frame.has_found(it))
        nodes = [*frame.replay.nodes(range(frame.found)), *waiting]
        return nodes[min(max(nodes.index(self.selected) + columns + rows, 0), len(nodes) - 1)]

    def containers(self, language: Language, width: int) -> Content:
        so_far = self.frame.replay.nodes(range(self.frame.taken))
        return lines(
            self.queue_row(language, width), self.row("order", so_far, language, width, GOOD)
        )

    def details(self, language: Language, size: Size) -> Content:
        frame, node = self.frame, self.selected
        if node is not None:
            degree = len(frame.waits_for(node))
            title = say("explorer.in_degree", node=self.puzzle.name(node), degree=degree)
            before = frame.prerequisites(node)
            after = [it for it in self.puzzle.after[node] if node in frame.prerequisites(it)]
            return lines(
                Content.styled(title.inline(language, "  "), "bold"),
                self.row("comes_after", before, language, size.width),
                self.row("comes_before", after, language, size.width),
            )
        if frame.is_building:
            return stacked(say("explorer.how_to_read_order"), language, MUTED)
        return Content() if frame.is_finished else self.step_rows(language, size.width)


def _word(word: str, clue: Clue | None, width: int) -> Content:
    """One of the pair in hand is bold, with the letter that decides underlined."""
    if not clue:
        return cell(Content.styled(f" {word}", MUTED), width)
    text = Content.styled(word, "bold").stylize(f"underline {NOTICE}", clue.at, clue.at + 1)
    if (hidden := clue.at + 4 - width) > 0:
        text = "…" + text[hidden + 1 :]
    return cell(" " + text, width)


def _edge(clue: Clue, language: Language, *, is_new: bool) -> Content:
    if clue.letters:
        return Content.styled(" ─▶ ".join(clue.letters), NOTICE if is_new else "")
    key, style = ("impossible", BAD) if clue.is_impossible else ("no_edge", MUTED)
    return Content.styled(say(f"explorer.{key}").short(language), style)


SCENE = OrderScene
