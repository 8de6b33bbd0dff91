"""A wave that spreads over a grid: a number for each cell or, on a large one, half a block."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from textual.content import Content, Span
from textual.geometry import Offset, Size

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.search.grid.puzzle import GridPuzzle
from wordladder_tui.search.grid.replay import GridFrame, GridReplay
from wordladder_tui.ui.explorer.scenes.waves import WaveScene
from wordladder_tui.ui.looks import CURRENT, FINISHED, ON_PATH, QUEUED
from wordladder_tui.ui.text import BAD, GOOD, MUTED, centred, lines, stacked

COLOURS = ("$text-primary", "$text-success", "$text-secondary", "$text-error")
UNVISITED, STRANDED, GOAL = "○", "!", "◎"
MARGIN, THICKEST_BAND = 4, 8
_DIM, _BRIGHT = "$panel-lighten-2", "$foreground"


class _Window(NamedTuple):
    """The cells in view, and where they are drawn."""

    rows: range
    columns: range
    pitch: int
    """A cell's width. One is half a block."""
    spacing: int
    origin: Offset


class GridScene(WaveScene[GridFrame]):
    @property
    def puzzle(self) -> GridPuzzle:
        return self.frame.replay.puzzle

    def _window(self, size: Size) -> _Window:
        height, width = len(self.puzzle.rows), self.puzzle.width
        room = size.height - 2
        digits = len(str(_largest_number(self.frame.replay)))
        for pitch, spacing in ((8, 3), (6, 2), (digits + 3, 1), (digits + 2, 1)):
            needed = Size(MARGIN + width * pitch, (height - 1) * spacing + 1)
            if pitch >= digits + 2 and needed.width <= size.width and needed.height <= room:
                origin = Offset(
                    (size.width - needed.width) // 2 + MARGIN, (room - needed.height) // 2 + 1
                )
                return _Window(range(height), range(width), pitch, spacing, origin)
        row, column = self.puzzle.position(self.focus or 0)
        rows, columns = _around(row, 2 * (room + 1), height), _around(column, size.width, width)
        origin = Offset((size.width - len(columns)) // 2, (room + 1 - (len(rows) + 1) // 2) // 2)
        return _Window(rows, columns, 1, 1, origin)

    def picture(self, size: Size, language: Language) -> Content:
        window = self._window(size)
        if window.pitch > 1:
            rows, footer = [*self._numbered(window)], self._legend(language)
        else:
            rows, footer = [*self._blocks(window)], self._whereabouts(window, language)
        rows += [Content()] * (size.height - 1 - len(rows))
        return lines(*rows, centred(footer, size.width))

    def _numbered(self, window: _Window) -> Iterator[Content]:
        indent = " " * (window.origin.x - MARGIN)
        yield from [Content()] * (window.origin.y - 1)
        heads = "".join(str(it).center(window.pitch) for it in window.columns)
        yield Content.styled(indent + " " * MARGIN + heads, MUTED)
        for row in window.rows:
            if row:
                yield from [Content.styled(f"{indent}   │", MUTED)] * (window.spacing - 1)
            first = self.puzzle.cell_at(row, 0) or 0
            cells = (self._cell(first + it, window.pitch) for it in window.columns)
            yield Content.assemble((f"{indent}{row:>2} │", MUTED), *cells)

    def _cell(self, cell: int, pitch: int) -> Content:
        frame, replay, look = self.frame, self.frame.replay, self.look(cell)
        if frame.has_found(cell):
            text = str(_number(replay, cell))
            if look is FINISHED and frame.is_finished and cell in replay.path:
                look = ON_PATH
            style = f"bold {_colour(replay, cell)}" if look is FINISHED else ""
        elif self.puzzle.flat[cell] != self.puzzle.enters:
            text, style = self._wall, MUTED
        elif frame.is_finished and self._is_stranded(cell):
            text, style = STRANDED, BAD
        else:
            text, style = GOAL if cell == self.puzzle.goal else UNVISITED, ""
        if look and look is not FINISHED:
            text, style = look.around(text), look.style
        left = (pitch - len(text)) // 2
        return Content.assemble(" " * left, (text, style), " " * (pitch - len(text) - left))

    @property
    def _wall(self) -> str:
        return self.family.say("wall_glyph").en

    def _is_stranded(self, cell: int) -> bool:
        return bool(self.puzzle.outcome.reason) and self.puzzle.goal in (None, cell)

    def _blocks(self, window: _Window) -> Iterator[Content]:
        yield from [Content()] * window.origin.y
        for row in window.rows[::2]:
            upper, lower = self._shades(row, window.columns), self._shades(row + 1, window.columns)
            yield _half_blocks(upper, lower, window.origin.x)

    def _shades(self, row: int, columns: range) -> tuple[str, ...]:
        frame, replay, puzzle = self.frame, self.frame.replay, self.puzzle
        if (first := puzzle.cell_at(row, columns.start)) is None:
            return ("",) * len(columns)
        found, taken = frame.found, frame.found if frame.is_finished else frame.taken
        shades = [
            (dark if place >= found else _BRIGHT if place >= taken else lit)
            for place, dark, lit in _row_of(replay, row)[columns.start : columns.stop]
        ]
        for cell in [*(replay.path if frame.is_finished else ()), self.focus]:
            if cell is not None and 0 <= cell - first < len(columns):
                shades[cell - first] = "$warning"
        return tuple(shades)

    def _legend(self, language: Language) -> Content:
        def word(name: str) -> str:
            return self.family.say(name).short(language)

        states = (
            Content.styled(look.around(say(f"explorer.{name}").short(language)), look.style)
            for name, look in (("current", CURRENT), ("queued", QUEUED))
        )
        rest = f"{UNVISITED} {word('unvisited')}  {self._wall} {word('wall')}  {word('number')}"
        if self.puzzle.goal is not None:
            rest = f"{GOAL} {say('explorer.goal').short(language)}  {rest}"
        return Content("  ").join([*states, Content.styled(rest, MUTED)])

    def _whereabouts(self, window: _Window, language: Language) -> Content:
        rows, columns = (f"{it[0]}–{it[-1]}" for it in (window.rows, window.columns))
        return Content.styled(
            say("explorer.window", rows=rows, columns=columns).short(language), MUTED
        )

    def picked(self, size: Size, at: Offset, meta: Mapping[str, Any]) -> int | None:
        window = self._window(size)
        x, y = at - window.origin
        row = window.rows.start + (
            2 * y if window.pitch == 1 else (y + window.spacing // 2) // window.spacing
        )
        return self.puzzle.cell_at(row, window.columns.start + x // window.pitch)

    def moved(self, columns: int, rows: int) -> int | None:
        if self.selected is None:
            return self.focus or 0
        row, column = self.puzzle.position(self.selected)
        row = min(max(row + rows, 0), len(self.puzzle.rows) - 1)
        return self.puzzle.cell_at(row, min(max(column + columns, 0), self.puzzle.width - 1))

    def containers(self, language: Language, width: int) -> Content:
        frame, progress = self.frame, None
        if frame.newest:
            level = frame.replay.levels[-1] if frame.is_finished else frame.newest
            facts = self.family.level_facts(frame, level)
            left = frame.replay.reachable - frame.found
            progress = Content(self.family.say("progress", left=left, **facts).short(language))
        return lines(self.queue_row(language, width), progress)

    def details(self, language: Language, size: Size) -> Content:
        frame, replay, cell = self.frame, self.frame.replay, self.selected
        if cell is not None:
            return self._inspection(cell, language, size.width)
        if frame.is_finished:
            return (
                self.row("path", replay.path, language, size.width, GOOD)
                if replay.path
                else Content()
            )
        if not frame.step:
            return stacked(say("explorer.how_to_read_grid"), language, MUTED)
        return self.step_rows(language, size.width)

    def _inspection(self, cell: int, language: Language, width: int) -> Content:
        frame, replay, name = self.frame, self.frame.replay, self.puzzle.name(cell)
        if not frame.has_found(cell):
            state = "unvisited" if self.puzzle.flat[cell] == self.puzzle.enters else "wall"
            return Content.styled(f"{name}  {self.family.say(state).inline(language)}", "bold")
        facts = self.family.level_facts(frame, replay.level_at(replay.places[cell]))
        title = self.family.say("inspected", node=name, **facts).inline(language, "  ")
        way_back = self.row("way_back", replay.way_back(cell), language, width)
        return lines(Content.styled(title, "bold"), way_back)


def _around(at: int, room: int, total: int) -> range:
    """It moves half a window at a time, so that most steps scroll nothing."""
    leap = max(room // 2, 1)
    start = max(min((at - room // 4) // leap * leap, total - room), 0)
    return range(start, min(start + room, total))


def _number(replay: GridReplay, cell: int) -> int:
    level = replay.level_at(replay.places[cell])
    return level.search + 1 if replay.puzzle.restarts else level.depth + replay.first_level


def _largest_number(replay: GridReplay) -> int:
    return _number(replay, replay.order[-1]) if replay.order else 0


def _colour(replay: GridReplay, cell: int, band: int = 1) -> str:
    return COLOURS[_number(replay, cell) // band % len(COLOURS)]


@lru_cache(maxsize=256)
def _row_of(replay: GridReplay, row: int) -> list[tuple[int, str, str]]:
    """Each cell's place in the queue's order, with its shades before and after that."""
    puzzle, never = replay.puzzle, len(replay.order)
    first = puzzle.cell_at(row, 0) or 0
    # Rings one cell thick would be noise at this size.
    band = 1 if puzzle.restarts else min(max(len(replay.levels) // 12, 1), THICKEST_BAND)
    return [
        (replay.places[cell], _DIM, _colour(replay, cell, band))
        if cell in replay.places
        else (never, _DIM if puzzle.flat[cell] == puzzle.enters else "", "")
        for cell in range(first, first + puzzle.width)
    ]


@lru_cache(maxsize=256)
def _half_blocks(upper: tuple[str, ...], lower: tuple[str, ...], indent: int) -> Content:
    """One colour a character, so that the shape shows without any."""
    glyphs = "".join(" ▄▀█"[2 * bool(a) + bool(b)] for a, b in zip(upper, lower, strict=True))
    shades, last = [], ""
    for a, b in zip(upper, lower, strict=True):
        # A blank takes any colour, which makes for fewer and longer spans.
        shades.append(last := min(a, b, key=_RANK.__getitem__) or last)
    spans, start = [], indent
    for shade, run in groupby(shades):
        stop = start + len([*run])
        spans += [Span(start, stop, shade)] if shade else []
        start = stop
    return Content(" " * indent + glyphs, spans)


_RANK = {shade: rank for rank, shade in enumerate(["$warning", _BRIGHT, *COLOURS, _DIM, ""])}

SCENE = GridScene
