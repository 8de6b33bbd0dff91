"""Highlighted, read-only code with some lines lit."""

import re
from collections.abc import Collection
from functools import lru_cache

from textual.content import Content
from textual.geometry import Region, Size
from textual.highlight import highlight
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.listings import Listing
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import NOTICE, lines, wrapped

LIT = "bold on $primary 30%"


@lru_cache(maxsize=16)
def _wrapped_lines(listing: Listing, width: int) -> list[Content]:
    code = listing.code
    if max(map(len, code.splitlines())) > width and not re.search(r"(?m)^  \S", code):
        code = re.sub(r"(?m)^ +", lambda indent: indent[0][::2], code)
    rows = []
    for line in highlight(code, language=listing.language.id).split(allow_blank=True):
        if line.cell_length > width:
            start = len(line) - len(line.plain.lstrip())
            indent = " " * min(start, width // 2)
            first, *rest = wrapped(line[start:], width - len(indent) - 2)
            line = lines(indent + first, *(f"{indent}  " + part for part in rest))
        rows.append(line)
    return rows


def code_block(listing: Listing, width: int) -> Content:
    return lines(*_wrapped_lines(listing, width))


class CodeView(ScrollView, Localized, can_focus=False):
    """Drawn a row at a time, so that a step paints only the rows whose light has changed."""

    DEFAULT_CSS = """
    CodeView {
        border: round $foreground 30%;
        border-title-color: $foreground;
        overflow: hidden scroll;
    }
    """

    def __init__(
        self, listing: Listing | None = None, title: Phrase | None = None, id: str | None = None
    ) -> None:
        """`title` says whose code it is."""
        super().__init__(id=id)
        self._listing, self._title = listing, title
        self._lit: frozenset[int] = frozenset()
        self._rows: list[tuple[int, Content]] = []
        """Each with the line of the listing that it is a part of."""
        self._strips: dict[tuple[int, bool], Strip] = {}

    def relabel(self) -> None:
        whose = [self._title.short(self.language)] if self._title else []
        if self._listing:
            self.border_title = Content(" · ".join([*whose, self._listing.language.name]))

    def show(self, listing: Listing, rows: Collection[int]) -> None:
        if listing != self._listing:
            self._listing = listing
            self.relabel()
            self._wrap()
        self.light(rows)

    def light(self, rows: Collection[int]) -> None:
        changed, self._lit = self._lit.symmetric_difference(rows), frozenset(rows)
        for y in self._rows_of(changed):
            self.refresh_line(y)
        self._scroll_to_lit()

    def on_resize(self) -> None:
        self._wrap()
        self.call_after_refresh(self._scroll_to_lit)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def render_line(self, y: int) -> Strip:
        y, width = y + self.scroll_offset.y, self.virtual_size.width
        if y >= len(self._rows):
            return Strip.blank(width, self.rich_style)
        line, part = self._rows[y]
        is_lit = line in self._lit
        if (y, is_lit) not in self._strips:
            row = Content.assemble(("▶ ", NOTICE) if is_lit else "  ", part)
            row = row.truncate(width, pad=True).stylize(LIT if is_lit else "")
            self._strips[y, is_lit] = Visual.to_strips(self, row, width, 1, self.visual_style)[0]
        return self._strips[y, is_lit]

    def _wrap(self) -> None:
        width = self.scrollable_content_region.width
        if self._listing and width:
            self._rows = [
                (number, part)
                for number, line in enumerate(_wrapped_lines(self._listing, width - 2))
                for part in line.split(allow_blank=True)
            ]
            self._strips.clear()
            self.virtual_size = Size(width, len(self._rows))
            self.refresh()

    def _rows_of(self, numbers: Collection[int]) -> list[int]:
        return [y for y, (number, _) in enumerate(self._rows) if number in numbers]

    def _scroll_to_lit(self) -> None:
        if lit := self._rows_of(self._lit):
            region = Region(0, lit[0], 1, lit[-1] + 1 - lit[0])
            self.scroll_to_region(region, center=True, animate=False)
