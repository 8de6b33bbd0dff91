"""The picture of a ladder, under its level numbers and over a legend or the bar of level sizes."""

from functools import lru_cache
from math import ceil

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.replay import LadderReplay, Level, Node
from wordladder_tui.ui.explorer.scenes.ladder.layout import Layout
from wordladder_tui.ui.explorer.scenes.ladder.picture import Picture
from wordladder_tui.ui.looks import CURRENT, FINISHED, ON_PATH, QUEUED
from wordladder_tui.ui.text import HEADING, MUTED, cell, centred, clickable, lines

_HEIGHTS = "▁▂▃▄▅▆▇█"
_LEGEND = {"current": CURRENT, "queued": QUEUED, "finished": FINISHED, "on_ladder": ON_PATH}


def surrounded(picture: Picture, language: Language) -> Content:
    layout, width = picture.layout, picture.canvas.width
    rows = picture.canvas.content().split(allow_blank=True)
    rows.insert(layout.top, _levels(layout, language))
    if layout.is_whole:
        return lines(*rows, _legend(language, width))
    return lines(*rows, _size_bar(layout, picture.focus.level, language, width))


@lru_cache(maxsize=1)
def _profile(replay: LadderReplay, width: int) -> list[tuple[Node, str]]:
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


def _levels(layout: Layout, language: Language) -> Content:
    frame = layout.frame
    pitch = layout.cell + layout.gutter
    needed = 9 if layout.is_tree else 16
    row = Content()
    for level, slot in layout.slots.items():
        name = say(
            "explorer.level" if pitch > needed else "explorer.level_in_short",
            value=level.number,
        )
        text = Content.styled(name.short(language), HEADING)
        if level.side is Side.END:
            text = Content.styled("◀", HEADING) + text
        if not layout.is_tree:
            text += Content.styled(f" ({level.size_at(frame.tick)})", MUTED)
        row = cell(row, max(slot.x + (layout.cell - text.cell_length + 1) // 2, 0)) + text
    return row


def _legend(language: Language, width: int) -> Content:
    items = [
        Content.styled(look.around(say(f"explorer.{name}").short(language)), look.style)
        for name, look in _LEGEND.items()
    ]
    changed = say("explorer.changed").short(language)
    full = Content(" ").join([*items, Content.styled(changed, "underline " + MUTED)])
    legend = full if full.cell_length <= width else Content(" ").join(items)
    return centred(legend, width)


def _size_bar(layout: Layout, focus: Level, language: Language, width: int) -> Content:
    frame = layout.frame
    label = say("explorer.level_sizes").short(language) + " "
    before, after = layout.window.start, layout.count - layout.window.stop
    left, right = (say("explorer.more_levels", count=it).short(language) for it in (before, after))
    hidden = (f"  ◀ {left}" if before else "") + (f"  {right} ▶" if after else "")
    profile = _profile(frame.replay, max(width - 44, 1))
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
