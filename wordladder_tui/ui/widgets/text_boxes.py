"""Text boxes that keep control codes out of what is pasted."""

from collections.abc import Callable

from textual import events
from textual.widgets import Input, TextArea

from wordladder_tui.base.text import as_text

Intercept = Callable[[str], bool]
"""Sees a paste first, and returns True if it has dealt with it."""


def _vet(event: events.Paste, intercept: Intercept | None) -> None:
    event.text = as_text(event.text)
    event.stop()
    if intercept and intercept(event.text):
        event.prevent_default()


class LineBox(Input):
    DEFAULT_CSS = """
    LineBox { background: $panel; }
    LineBox:focus { background: $primary 25%; background-tint: transparent; }
    """

    def __init__(
        self, id: str | None = None, disabled: bool = False, intercept: Intercept | None = None
    ) -> None:
        super().__init__(id=id, disabled=disabled, compact=True, max_length=4000)
        self._intercept = intercept
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        _vet(event, self._intercept)
        # Input keeps only the first line of a paste.
        event.text = " ".join(event.text.split())


class SafeTextArea(TextArea):
    _intercept: Intercept | None = None

    def on_paste(self, event: events.Paste) -> None:
        _vet(event, self._intercept)

    def _recompute_cursor_offset(self) -> None:
        # When undoing a long paste removes the scrollbar, Textual looks up a row that has gone.
        location = self.clamp_visitable(self.cursor_location)
        self._cursor_offset = self.wrapped_document.location_to_offset(location)


class TextBox(SafeTextArea):
    DEFAULT_CSS = """
    TextBox { background: $panel; }
    TextBox:focus { background: $primary 25%; }
    """

    def __init__(self, id: str | None = None, intercept: Intercept | None = None) -> None:
        super().__init__(id=id, compact=True, highlight_cursor_line=False)
        self._intercept = intercept
