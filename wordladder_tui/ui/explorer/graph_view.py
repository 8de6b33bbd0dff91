"""The picture of the search, under its level numbers and over the bar of level sizes."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from wordladder_tui.base.strings import say
from wordladder_tui.core.replay import Level, Node, Replay
from wordladder_tui.core.search import Side
from wordladder_tui.ui.explorer import picture
from wordladder_tui.ui.explorer.layout import Layout
from wordladder_tui.ui.explorer.picture import Picture
from wordladder_tui.ui.explorer.view import View
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import HEADING, MUTED, cell, centred, clickable, lines

_HEIGHTS = "▁▂▃▄▅▆▇█"
_LEGEND = {
    "current": picture.CURRENT,
    "queued": picture.QUEUED,
    "finished": picture.FINISHED,
    "on_ladder": picture.ON_LADDER,
}


@lru_cache(maxsize=1)
def _profile(replay: Replay, width: int) -> list[tuple[Node, str]]:
    """A bar for each run of levels, as high as the largest in it, with a word to jump to."""
    near, far = replay.levels
    levels = [level for level in [*near, *reversed(far)] if level.words]
    tallest = max(len(level.words) for level in levels)
    run = ceil(len(levels) / width)
    bars = []
    for start in range(0, len(levels), run):
        group = levels[start : start + run]
        size = max(len(level.words) for level in group)
        glyph = _HEIGHTS[(size - 1) * (len(_HEIGHTS) - 1) // max(tallest - 1, 1)]
        first = min(group, key=lambda level: level.depth)
        bars.append((Node(first, 0), glyph * min(width // len(levels) or 1, 3)))
    return bars


class GraphView(Localized):
    ALLOW_SELECT = False

    view: reactive[View | None] = reactive(None)
    _picture: Picture | None = None

    @dataclass
    class Picked(Message):
        node: Node | None

    @dataclass
    class Scrolled(Message):
        columns: int
        rows: int

    def render(self) -> Content:
        width, height = self.size
        if not self.view or width < 4 or height < 3:
            return Content()
        self._picture = Picture(self.view, width, height - 2)
        layout = self._picture.layout
        rows = self._picture.canvas.content().split(allow_blank=True)
        rows.insert(layout.top, self._levels(layout))
        focus = self.view.focus.level
        return lines(*rows, self._legend() if layout.is_whole else self._size_bar(layout, focus))

    def _levels(self, layout: Layout) -> Content:
        frame = layout.frame
        pitch = layout.cell + layout.gutter
        needed = 9 if layout.is_tree else 16
        row = Content()
        for level, slot in layout.slots.items():
            name = say(
                "explorer.level" if pitch > needed else "explorer.level_in_short",
                value=level.number,
            )
            text = Content.styled(name.short(self.language), HEADING)
            if level.side is Side.END:
                text = Content.styled("◀", HEADING) + text
            if not layout.is_tree:
                text += Content.styled(f" ({level.size_at(frame.tick)})", MUTED)
            row = cell(row, max(slot.x + (layout.cell - text.cell_length + 1) // 2, 0)) + text
        return row

    def _legend(self) -> Content:
        items = [
            Content.styled(look.around(say(f"explorer.{name}").short(self.language)), look.style)
            for name, look in _LEGEND.items()
        ]
        changed = say("explorer.changed").short(self.language)
        full = Content(" ").join([*items, Content.styled(changed, "underline " + MUTED)])
        legend = full if full.cell_length <= self.size.width else Content(" ").join(items)
        return centred(legend, self.size.width)

    def _size_bar(self, layout: Layout, focus: Level) -> Content:
        frame = layout.frame
        label = say("explorer.level_sizes").short(self.language) + " "
        before, after = layout.window.start, layout.count - layout.window.stop
        left, right = (
            say("explorer.more_levels", count=it).short(self.language) for it in (before, after)
        )
        hidden = (f"  ◀ {left}" if before else "") + (f"  {right} ▶" if after else "")
        profile = _profile(frame.replay, max(self.size.width - 44, 1))
        same_side = [node for node, _ in profile if node.level.side is focus.side]
        up_to_focus = [node for node in same_side if node.level.depth <= focus.depth]
        here = max(up_to_focus, key=lambda node: node.level.depth, default=None)
        bars = []
        for node, glyphs in profile:
            if node.found_at > frame.tick:
                bars.append(Content.styled("·" * len(glyphs), MUTED))
            else:
                style = "underline $text-warning" if node == here else "$text-primary"
                target = {"side": int(node.level.side), "depth": node.level.depth}
                bars.append(clickable(Content.styled(glyphs, style), **target))
        return Content.assemble(" ", (label, MUTED), *bars, (hidden, MUTED))

    def on_click(self, event: events.Click) -> None:
        if not self._picture:
            return
        meta = event.style.meta
        if "depth" in meta:
            level = self._picture.replay.levels[meta["side"]][meta["depth"]]
            self.post_message(self.Picked(Node(level, 0)))
        else:
            self.post_message(self.Picked(self._picture.node_at(event.x, event.y - 1)))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Scrolled(1, 0) if event.shift else self.Scrolled(0, 1))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Scrolled(-1, 0) if event.shift else self.Scrolled(0, -1))
