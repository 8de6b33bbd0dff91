"""Things that lie in a row: an array, bars, a stack and intervals."""

from collections import defaultdict
from functools import cached_property

from rich.cells import cell_len
from textual.content import Content

from wordladder_tui.base.strings import say
from wordladder_tui.ui.canvas import Canvas
from wordladder_tui.ui.looks import FINISHED, PLAIN, Look
from wordladder_tui.ui.pictures.cells import text_of, visible
from wordladder_tui.ui.pictures.panel import Panel, largest_of
from wordladder_tui.ui.text import MUTED, NOTICE

TALLEST_BAR, MOST_INTERVALS = 10, 14
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WINDOW = "$text-primary"


class ArrayPanel(Panel):
    """Indices, values, and under them the window and the pointers."""

    @property
    def most_rows(self) -> int:
        return self.fewest_rows + 1

    @property
    def fewest_rows(self) -> int:  # type: ignore[override]
        return 3 if self.picture.pointers else 2 if self.picture.window else 1

    def title_row(self, height: int) -> int:
        return max(height - self.fewest_rows, 0)

    @cached_property
    def places(self) -> dict[str, int]:
        return {name: at for name, at in self.pointers.items() if type(at) is int and at >= 0}

    @cached_property
    def window(self) -> range | None:
        first, last = (self.moment.now(end) for end in self.picture.window or ("", ""))
        return range(first, last + 1) if type(first) is type(last) is int else None

    @cached_property
    def changed(self) -> list[int]:
        items, before = self.items, self.items_before
        places = range(len(items)) if items is not before else ()
        return [at for at in places if at >= len(before) or before[at] != items[at]]

    @cached_property
    def cell_width(self) -> int:
        sample = [*self.largest[:60], *self.largest[-20:], *self.items[:60]]
        texts = [str(len(self.largest)), *map(text_of, sample)]
        tight = max(map(cell_len, texts)) + 2
        return min(max(self.width // (len(self.largest) + 2), tight), tight + 2)

    @cached_property
    def shown(self) -> range:
        """It follows the first pointer, and takes in the others where they are near enough."""
        room, places = (self.width - 2) // self.cell_width, [*self.places.values()]
        places = places or self.changed[:1] or [len(self.items)]
        is_near = max(places) - min(places) < room - 1
        focus = (max(places) + min(places)) // 2 if is_near else places[0]
        return visible(len(self.items), room, focus)

    def left_of(self, place: int) -> int:
        return 1 + (place - self.shown.start) * self.cell_width

    def middle_of(self, place: int) -> int:
        return self.left_of(place) + (self.cell_width - 1) // 2

    def look_at(self, place: int) -> Look:
        look = self.look(
            is_current=place in self.places.values(),
            is_marked=place in self.marks,
            is_new=place in self.changed[:50],
        )
        is_outside = self.window is not None and place not in self.window
        return FINISHED if look is PLAIN and is_outside else look

    def rows(self, height: int) -> list[Content]:
        canvas, row = Canvas(self.width, height), self.title_row(height)
        if not self.items:
            return [Content()] * row + self.nothing
        self.draw_above(canvas, row)
        for place in self.shown:
            look = self.look_at(place)
            text = look.around(text_of(self.items[place]))
            canvas.write(self.middle_of(place) - (cell_len(text) - 1) // 2, row, text, look.style)
        canvas.write(0, row, "…" * bool(self.shown.start), MUTED)
        canvas.write(self.left_of(self.shown.stop), row, "…" * (self.shown.stop < len(self.items)))
        if self.window:
            left, right = self.middle_of(self.window[0]), self.middle_of(self.window[-1])
            start, end = max(left, -1), min(right, self.width)
            canvas.write(
                start, row + 1, "└" + "─" * (end - start - 1) + "┘" * (end > start), _WINDOW
            )
        columns = defaultdict[int, list[str]](list)
        for name, place in self.places.items():
            is_near = self.shown.start <= place < self.shown.stop + (place == len(self.items))
            edge = 0 if place < self.shown.start else self.width - 1
            columns[self.middle_of(place) if is_near else edge] += [
                name + f"={place}" * (not is_near)
            ]
        self.write_pointers(canvas, row + 1, columns)
        return canvas.rows()

    def draw_above(self, canvas: Canvas, row: int) -> None:
        for place in self.shown:
            left = self.middle_of(place) - (len(str(place)) - 1) // 2
            canvas.write(left, row - 1, str(place), MUTED)


class BarsPanel(ArrayPanel):
    @property
    def most_rows(self) -> int:
        return self.fewest_rows + TALLEST_BAR

    def draw_above(self, canvas: Canvas, row: int) -> None:
        heights = {at: self.items[at] for at in self.shown if type(self.items[at]) in (int, float)}
        lowest, highest = min(heights.values(), default=0), max(heights.values(), default=0)
        # From a little below the lowest, so that close values still look different.
        floor = lowest - max((highest - lowest) / 6, 1)
        for place, value in heights.items():
            eighths = max(round(8 * row * (value - floor) / (highest - floor)), 1)
            style = self.look_at(place).style.replace("reverse", "") or "$primary"
            for level in range(row):
                block = _EIGHTHS[min(max(eighths - 8 * level, 0), 8)]
                canvas.write(self.middle_of(place) - 1, row - 1 - level, block * 2, style)


class StackPanel(Panel):
    """On its side, with the top to the right."""

    most_rows = 1

    def rows(self, height: int) -> list[Content]:
        if not self.items:
            return [Content.styled("│ ", MUTED) + self.nothing[0]]
        top = Content.styled(f" ← {say('explorer.top').short(self.language)}", MUTED)
        is_new = len(self.items) > len(self.items_before)
        row = Content.styled(
            f" {text_of(self.items[-1])} ", f"{NOTICE if is_new else 'bold'} reverse"
        )
        for item in self.items[-2::-1]:
            if row.cell_length + cell_len(text := f"{text_of(item)}  ") > self.width - 12:
                return [Content.styled("│ … ", MUTED) + row + top]
            row = text + row
        return [Content.styled("│ ", MUTED) + row + top]


class IntervalsPanel(Panel):
    """One to a row, on a number line that all of a film's intervals share."""

    @property
    def most_rows(self) -> int:
        return min(max(len(self.largest), 1), MOST_INTERVALS)

    def rows(self, height: int) -> list[Content]:
        film, places = self.moment.film, [at for at in self.pointers.values() if type(at) is int]
        drawn = (picture.of for picture in film.pictures if picture.draw == "intervals")
        ends = [end for name in drawn for span in largest_of(film, name) for end in span]
        if not (self.items and ends):
            return self.nothing
        low, high = min(ends), max(ends)
        label = 2 * max(len(str(low)), len(str(high))) + 7
        scale = min((self.width - label - 2) / max(high - low, 1), 8)
        rows = []
        for place in visible(len(self.items), height, next(iter(places), len(self.items))):
            span = self.items[place]
            start, end = (round((point - low) * scale) for point in (span[0], span[-1]))
            is_new = self.items_before[place : place + 1] != (span,)
            look = self.look(
                is_current=place in places, is_marked=place in self.marks, is_new=is_new
            )
            sign = "▶" if place in places else "•" if is_new else " "
            bar = "┣" + "━" * (end - start - 1) + "┫" if end > start else "┃"
            style = look.style.replace("reverse", "")
            rows.append(
                Content.styled(f"{sign} {text_of(span, 40)}".ljust(label), style)
                + Content.styled("·" * start, "$foreground 20%")
                + Content.styled(bar, style or "$primary")
            )
        return rows
