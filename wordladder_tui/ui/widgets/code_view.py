"""Highlighted, read-only code with some lines lit."""

import re
from collections.abc import Collection
from functools import lru_cache

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.highlight import highlight

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.listings import Listing
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import NOTICE, lines, wrapped
from wordladder_tui.ui.widgets.prose import Prose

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


@lru_cache(maxsize=16)
def _unlit_rows(listing: Listing, width: int) -> list[Content]:
    rows = (line.split(allow_blank=True) for line in _wrapped_lines(listing, width - 2))
    return [lines(*("  " + part for part in parts)) for parts in rows]


def code_block(listing: Listing, width: int) -> Content:
    return lines(*_wrapped_lines(listing, width))


class CodeView(VerticalScroll, Localized, can_focus=False):
    DEFAULT_CSS = """
    CodeView { border: round $foreground 30%; border-title-color: $foreground; overflow-y: scroll; }
    """

    def __init__(
        self, listing: Listing | None = None, title: Phrase | None = None, id: str | None = None
    ) -> None:
        """`title` says whose code it is."""
        super().__init__(id=id)
        self._listing, self._title = listing, title
        self._lit: frozenset[int] = frozenset()

    def relabel(self) -> None:
        whose = [self._title.short(self.language)] if self._title else []
        if self._listing:
            self.border_title = Content(" · ".join([*whose, self._listing.language.name]))

    def compose(self) -> ComposeResult:
        yield Prose(lambda _, width: lines(*self._rows(width)))

    def show(self, listing: Listing, rows: Collection[int]) -> None:
        if listing != self._listing:
            self._listing = listing
            self.relabel()
            self.query_one(Prose).refresh(layout=True)
        self.light(rows)

    def light(self, rows: Collection[int]) -> None:
        self._lit = frozenset(rows)
        self.query_one(Prose).refresh()
        self.call_after_refresh(self._scroll_to_lit)

    def on_resize(self) -> None:
        self.call_after_refresh(self._scroll_to_lit)

    def _rows(self, width: int) -> list[Content]:
        if not self._listing:
            return []
        rows = [*_unlit_rows(self._listing, width)]
        for number in self._lit.intersection(range(len(rows))):
            parts = _wrapped_lines(self._listing, width - 2)[number].split(allow_blank=True)
            marked = (Content.assemble(("▶ ", NOTICE), part) for part in parts)
            rows[number] = lines(*(p.truncate(width, pad=True).stylize(LIT) for p in marked))
        return rows

    def _scroll_to_lit(self) -> None:
        if self._lit:
            heights = [row.plain.count("\n") + 1 for row in self._rows(self.children[0].size.width)]
            top, bottom = sum(heights[: min(self._lit)]), sum(heights[: max(self._lit) + 1])
            self.scroll_to_region(Region(0, top, 1, bottom - top), center=True, animate=False)
