"""A handful of drawers, which serve every problem and the learner's own code."""

from textual.content import Content
from textual.geometry import Size

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.text import printable
from wordladder_tui.tracing.pictures import Drawer, Moment, Picture
from wordladder_tui.ui.pictures.cells import text_of
from wordladder_tui.ui.pictures.nodes import HeapPanel, ListPanel, TreePanel
from wordladder_tui.ui.pictures.panel import Panel
from wordladder_tui.ui.pictures.rows import ArrayPanel, BarsPanel, IntervalsPanel, StackPanel
from wordladder_tui.ui.pictures.tables import CallsPanel, MapPanel, TablePanel
from wordladder_tui.ui.text import MUTED, NOTICE, cell, lines

WIDEST_TITLE = 14
_PANELS: dict[Drawer, type[Panel]] = {
    "array": ArrayPanel,
    "bars": BarsPanel,
    "intervals": IntervalsPanel,
    "stack": StackPanel,
    "heap": HeapPanel,
    "map": MapPanel,
    "list": ListPanel,
    "tree": TreePanel,
    "table": TablePanel,
    "calls": CallsPanel,
}


def draw_pictures(moment: Moment, size: Size, language: Language) -> Content:
    """One under another. Each keeps its place from step to step."""
    pictures = moment.film.pictures
    titles = [Content.styled(_title(picture, language), MUTED) for picture in pictures]
    gutter = min(max((title.cell_length for title in titles), default=0), WIDEST_TITLE) + 2
    width = max(size.width - gutter, 8)
    panels = [_PANELS[picture.draw](picture, moment, width, language) for picture in pictures]
    heights = [panel.most_rows for panel in panels]
    gap = int(sum(panel.fewest_rows + 1 for panel in panels) <= size.height)
    while sum(heights) + gap * (len(heights) - 1) > size.height and max(heights) > 1:
        spare = [height - panel.fewest_rows for height, panel in zip(heights, panels, strict=True)]
        heights[spare.index(max(spare)) if max(spare) > 0 else heights.index(max(heights))] -= 1
    rows = [Content()] * ((size.height - sum(heights) - gap * len(heights) + 1) // 2)
    for panel, title, height in zip(panels, titles, heights, strict=True):
        drawn = [*panel.rows(height), *[Content()] * height][:height]
        beside = min(panel.title_row(height), height - 1)
        rows += [
            cell(title if number == beside else "", gutter - 1) + " " + row
            for number, row in enumerate(drawn)
        ]
        rows += [Content()] * gap
    return lines(*rows[: size.height])


def draw_values(moment: Moment) -> Content:
    """The few numbers that go with the pictures. A dot marks one that has just changed."""
    parts = []
    for name, variable in moment.film.values.items():
        if variable in moment.step.variables:
            value = moment.now(variable)
            is_new = moment.at and moment.latest(variable, 1) != value
            text = f"{name} = {text_of(value, 30)}"
            parts.append(Content.styled(f"•{text}", NOTICE) if is_new else Content(f" {text}"))
    return Content("  ").join(parts)


def _title(picture: Picture, language: Language) -> str:
    has_a_name = picture.draw not in ("list", "tree", "calls")
    return printable(picture.title.short(language) if picture.title else picture.of * has_a_name)
