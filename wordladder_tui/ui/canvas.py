"""A grid of cells to draw words and joined lines on."""

import unicodedata
from functools import cache
from itertools import groupby, pairwise

from rich.cells import cell_len
from textual.content import Content

from wordladder_tui.ui.text import lines

Point = tuple[int, int]
Arms = tuple[int, int, int, int]
"""The weight of the line that leaves a cell upward, rightward, downward and leftward."""

LIGHT, HEAVY = 1, 2
_DIRECTIONS = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3}
_ARMS_NAMED = {
    "UP": [0],
    "RIGHT": [1],
    "DOWN": [2],
    "LEFT": [3],
    "VERTICAL": [0, 2],
    "HORIZONTAL": [1, 3],
}


@cache
def _box_characters() -> dict[Arms, str]:
    """Read from Unicode's names, such as DOWN LIGHT AND HORIZONTAL HEAVY."""
    characters: dict[Arms, str] = {}
    for character in map(chr, range(0x2500, 0x2580)):
        name = unicodedata.name(character)
        if any(kind in name for kind in ("DASH", "DOUBLE", "ARC", "DIAGONAL")):
            continue
        arms, weight = [0, 0, 0, 0], LIGHT
        for part in name.split(" AND "):
            weight = HEAVY if "HEAVY" in part else LIGHT if "LIGHT" in part.split() else weight
            for word in part.split():
                for arm in _ARMS_NAMED.get(word, ()):
                    arms[arm] = weight
        characters[arms[0], arms[1], arms[2], arms[3]] = character
    return characters


def _one_nearer(here: int, target: int) -> int:
    return min(here + 1, target) if here < target else max(here - 1, target)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells = [[(" ", "")] * width for _ in range(height)]
        self._arms: dict[Point, list[int]] = {}

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        # A wide character is followed by an empty cell.
        cells = (
            text
            if cell_len(text) == len(text)
            else [p for c in text for p in (c, "")[: cell_len(c)]]
        )
        start, stop = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < stop:
            self._cells[y][start:stop] = [(c, style) for c in cells[start - x : stop - x]]

    def line(self, corners: list[Point], style: str, weight: int = LIGHT) -> None:
        """A line through these corners, joined to the lines that it touches. It leaves the
        first and the last point free for what they connect."""
        points = [corners[0]]
        for x, y in corners[1:]:
            while (last := points[-1]) != (x, y):
                points.append((_one_nearer(last[0], x), _one_nearer(last[1], y)))
        for a, b in pairwise(points):
            for here, there in ((a, b), (b, a)):
                arms = self._arms.setdefault(here, [0, 0, 0, 0])
                arm = _DIRECTIONS[there[0] - here[0], there[1] - here[1]]
                arms[arm] = max(arms[arm], weight)
        for point in points[1:-1]:
            up, right, down, left = self._arms[point]
            self.write(*point, _box_characters()[up, right, down, left], style)

    def content(self) -> Content:
        return lines(*self.rows())

    def rows(self) -> list[Content]:
        def row(cells: list[tuple[str, str]]) -> Content:
            runs = groupby(cells, key=lambda cell: cell[1])
            return Content.assemble(*(("".join(c for c, _ in run), style) for style, run in runs))

        return [*map(row, self._cells)]
