"""What every drawer has to go on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from rich.cells import cell_len
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.tracing.pictures import Film, Moment, Picture
from wordladder_tui.ui.canvas import Canvas
from wordladder_tui.ui.looks import CHANGED, CURRENT, ON_PATH, PLAIN, Look
from wordladder_tui.ui.text import MUTED, NOTICE


class Panel(ABC):
    """One picture at one moment."""

    fewest_rows = 1

    def __init__(self, picture: Picture, moment: Moment, width: int, language: Language) -> None:
        self.picture, self.moment, self.width, self.language = picture, moment, width, language

    @property
    @abstractmethod
    def most_rows(self) -> int:
        """That it could use at any step."""

    @abstractmethod
    def rows(self, height: int) -> Sequence[Content]: ...

    def title_row(self, height: int) -> int:
        return 0

    @cached_property
    def items(self) -> Sequence[Any]:
        return _as_items(self.moment.latest(self.picture.of))

    @cached_property
    def items_before(self) -> Sequence[Any]:
        before = self.moment.latest(self.picture.of, 1)
        return self.items if before is None else _as_items(before)

    @property
    def largest(self) -> Sequence[Any]:
        """The items when there are most, so that sizes hold still from step to step."""
        return largest_of(self.moment.film, self.picture.of)

    @cached_property
    def pointers(self) -> dict[str, Any]:
        return self.moment.pointers(self.picture)

    @cached_property
    def marks(self) -> Sequence[Any]:
        return _as_items(self.moment.now(self.picture.marks))

    @property
    def nothing(self) -> list[Content]:
        return [Content.styled(say("explorer.empty").short(self.language), MUTED)]

    def look(self, *, is_current: bool, is_marked: bool = False, is_new: bool = False) -> Look:
        return CURRENT if is_current else ON_PATH if is_marked else CHANGED if is_new else PLAIN

    def write_pointers(self, canvas: Canvas, row: int, places: dict[int, list[str]]) -> None:
        """An arrow at each column, and its names beside it or, where they are close, below."""
        free, columns = 0, sorted(places)
        for column, following in zip(columns, [*columns[1:], self.width + 99], strict=False):
            names = ",".join(places[column])
            canvas.write(column, row, "▲", NOTICE)
            start = max(min(column - (cell_len(names) - 1) // 2, self.width - cell_len(names)), 0)
            if start < free and following > column + 1 + cell_len(names):
                canvas.write(column + 1, row, names, NOTICE)
            else:
                canvas.write(start := max(start, free), row + 1, names, NOTICE)
                free = start + cell_len(names) + 1


@lru_cache(maxsize=32)
def largest_of(film: Film, variable: str) -> Sequence[Any]:
    history = reversed(film.histories.get(variable, ()))
    return max((_as_items(value) for _, value in history), key=len, default=())


def _as_items(value: Any) -> Sequence[Any]:
    return value if isinstance(value, tuple | str) else ()
