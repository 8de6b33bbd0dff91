"""Things with rows of their own: a map, a table and the calls."""

from typing import Any

from rich.cells import cell_len
from textual.content import Content

from wordladder_tui.tracing.recording import Call
from wordladder_tui.tracing.values import Entries
from wordladder_tui.ui.pictures.cells import text_of, visible
from wordladder_tui.ui.pictures.panel import Panel
from wordladder_tui.ui.text import GOOD, HEADING, MUTED, NOTICE, cell

MOST_MAP_ROWS, MOST_CALLS = 8, 40


class MapPanel(Panel):
    """Or a set. Where its values are lists, each has a row."""

    @property
    def most_rows(self) -> int:
        return min(max(len(self._wrapped([*self.largest[:100]])), 1), MOST_MAP_ROWS)

    def _text(self, item: Any) -> str:
        if not isinstance(self.largest, Entries):
            return text_of(item)
        key, value = item
        return f"{text_of(key)} → {text_of(value, max(self.width - 24, 8))}"

    def _wrapped(self, items: list[Any]) -> list[list[Any]]:
        rows: list[list[Any]] = []
        used = self.width
        for item in items:
            size = cell_len(self._text(item)) + 3
            is_group = isinstance(self.largest, Entries) and isinstance(item[1], tuple)
            if is_group or used + size > self.width:
                rows, used = [*rows, []], 0
            rows[-1].append(item)
            used += size
        return rows

    def rows(self, height: int) -> list[Content]:
        is_map, wanted = isinstance(self.largest, Entries), [*self.pointers.values()]
        keys = [item[0] for item in self.items] if is_map else [*self.items]
        new = {*self.items} - {*self.items_before}
        news = (place for place, item in enumerate(self.items) if item in new)
        focus = next((keys.index(key) for key in wanted if key in keys), next(news, len(keys) - 1))
        near = visible(len(keys), height * self.width // 4, focus)
        rows = self._wrapped([*self.items[near.start : near.stop]])
        here = next((at for at, row in enumerate(rows) if self.items[focus] in row), 0)

        def drawn(item: Any) -> Content:
            key = item[0] if is_map else item
            look = self.look(
                is_current=key in wanted, is_marked=key in self.marks, is_new=item in new
            )
            return Content.styled(look.around(self._text(item)), look.style)

        shown = [rows[at] for at in visible(len(rows), height, here)]
        result = [Content(" ").join(map(drawn, row)) for row in shown]
        if hidden := len(keys) - sum(map(len, shown)):
            more = Content.styled(f" +{hidden:,}", MUTED)
            result[-1] = result[-1].truncate(self.width - more.cell_length, ellipsis=True) + more
        return result or self.nothing


class TablePanel(Panel):
    """Its two pointers are the row and the column."""

    fewest_rows = 4

    @property
    def most_rows(self) -> int:
        return len(self.largest) + 1

    def rows(self, height: int) -> list[Content]:
        table, before = self.items, self.items_before
        if not (table and all(isinstance(row, tuple | str) for row in table)):
            return self.nothing
        here = tuple(at if type(at) is int else 0 for at in self.pointers.values())
        row, column = (*here, 0, 0)[:2]
        rows = visible(len(table), height - 1, row)
        texts = (text_of(value) for row in (table[0], table[-1], self.largest[-1]) for value in row)
        size = max(len(str(max(len(table), len(table[0])))), *map(cell_len, texts), 2) + 2
        columns = visible(len(table[0]), self.width // size - 1, column)

        def heading(variable: str, at: int, current: int) -> Content:
            names = self.moment.latest(variable) or range(at + 1)
            name = text_of(names[at]) if at < len(names) else ""
            return cell(
                Content.styled(f" {name}", HEADING if here and at == current else MUTED), size
            )

        def drawn(y: int, x: int) -> Content:
            is_new = y < len(before) and before[y][x : x + 1] != table[y][x : x + 1]
            look = self.look(
                is_current=(y, x) == here, is_marked=(y, x) in self.marks, is_new=is_new
            )
            text = text_of(table[y][x]) if x < len(table[y]) else ""
            return cell(Content.styled(look.around(text), look.style), size)

        top = [Content(" " * size), *(heading(self.picture.columns, x, column) for x in columns)]
        body = ([heading(self.picture.rows, y, row), *(drawn(y, x) for x in columns)] for y in rows)
        return [Content().join(cells) for cells in (top, *body)]


class CallsPanel(Panel):
    """The calls so far, each under its caller. Those that are still open stay in sight."""

    fewest_rows = 4

    @property
    def most_rows(self) -> int:
        return min(len(self.moment.film.first_steps), MOST_CALLS)

    def rows(self, height: int) -> list[Content]:
        film, current = self.moment.film, self.moment.step.call
        begun = [call for call, first in film.first_steps.items() if first <= self.moment.at]
        open_calls: list[Call] = [current]
        while caller := open_calls[-1].caller:
            open_calls.append(caller)
        wanted = dict.fromkeys([*(c for c in open_calls if c in film.first_steps), *begun[::-1]])
        shown = sorted([*wanted][:height], key=film.first_steps.__getitem__)
        firsts = [film.steps[film.first_steps[call]] for call in shown]
        top = min(step.depth for step in firsts)
        indent = 2 if 2 * (max(step.depth for step in firsts) - top) < self.width // 2 else 1
        rows = []
        for call, step in zip(shown, firsts, strict=True):
            rail = ("│" + " " * (indent - 1)) * min(step.depth - top, self.width // 2)
            style = NOTICE if call is current else "bold" if call in open_calls else MUTED
            label = Content.styled(
                ("▶ " if call is current else "· ") + self._label(step.variables), style
            )
            found = Content.styled(" ✓", GOOD) if step.variables.get(self.picture.marks) else ""
            rows.append(Content.styled(rail, "$foreground 25%") + label + found)
        return rows

    def _label(self, variables: dict[str, Any]) -> str:
        if self.picture.of:
            return text_of(variables.get(self.picture.of), 40)
        changing = (name for name in variables if len(self.moment.film.histories[name]) > 1)
        return ", ".join(f"{name}={text_of(variables[name])}" for name in changing) or "()"
