"""A list of script lines, each several rows high."""

from collections.abc import Callable, Sequence

from textual.content import Content
from textual.widgets import OptionList


class LineList(OptionList, inherit_bindings=False):
    # Enter is left for whatever holds the list.
    BINDINGS = [it for it in OptionList.BINDINGS if getattr(it, "key", "") != "enter"]
    DEFAULT_CSS = """
    LineList, LineList:focus {
        height: 1fr;
        max-height: 100%;
        background: transparent;
        background-tint: transparent;

        & > .option-list--option-highlighted {
            color: $foreground;
            background: $primary 25%;
            text-style: bold;
        }
    }
    """

    def __init__(self, draw: Callable[[int], Sequence[Content]]) -> None:
        """`draw` makes every line for a width."""
        super().__init__(compact=True)
        self._draw = draw

    def redraw(self) -> None:
        highlighted = self.highlighted or 0
        self.set_options(self._draw(max(self.size.width - 2, 20)))
        self.highlighted = highlighted

    on_resize = redraw
