"""Text boxes that keep control codes out of what is pasted, and say when they are full."""

from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, TextArea
from textual.widgets.text_area import Edit, EditResult

from wordladder_tui.base.files import MEGABYTE, MOST_SOURCE_BYTES
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import as_text
from wordladder_tui.practice.heard import Heard
from wordladder_tui.ui.keys import is_typed, key
from wordladder_tui.ui.state import SharedState
from wordladder_tui.ui.unsaved import HoldsText

LONGEST_LINE = 4000
MOST_WRAPPED_BYTES = 64 * 1024
"""To draw each row of a wrapped line, Textual cuts up the whole line again."""

Intercept = Callable[[str], bool]
"""Sees a paste first, and returns True if it has dealt with it."""


def _vet(event: events.Paste, intercept: Intercept | None, refuse: Callable[[], None]) -> None:
    event.stop()
    # No box holds this much, so it is not worth reading.
    if len(event.text) > MOST_SOURCE_BYTES:
        event.prevent_default()
        refuse()
        return
    event.text = as_text(event.text)
    if intercept and intercept(event.text):
        event.prevent_default()


class LineBox(Input, HoldsText):
    app: SharedState

    DEFAULT_CSS = """
    LineBox { background: $panel; }
    LineBox:focus { background: $primary 25%; background-tint: transparent; }
    """

    def __init__(
        self, id: str | None = None, disabled: bool = False, intercept: Intercept | None = None
    ) -> None:
        super().__init__(id=id, disabled=disabled, compact=True, max_length=LONGEST_LINE)
        self._intercept = intercept
        self.cursor_blink = False

    @property
    def is_unsaved(self) -> bool:
        return bool(self.value.strip() and self.region) and not self.disabled

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return is_typed(key, character)

    def on_paste(self, event: events.Paste) -> None:
        _vet(event, self._intercept, self.restricted)
        # Input keeps only the first line of a paste.
        event.text = " ".join(event.text.split())

    def restricted(self) -> None:
        self.app.tell(say("form.line_full", limit=LONGEST_LINE), "warning")


class SafeTextArea(TextArea, HoldsText):
    """Holds no more than a draft may."""

    app: SharedState
    _intercept: Intercept | None = None

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return is_typed(key, character)

    @property
    def is_unsaved(self) -> bool:
        return self.display and bool(self.text.strip() and self.history.undo_stack)

    def on_paste(self, event: events.Paste) -> None:
        _vet(event, self._intercept, self._refuse)

    def edit(self, edit: Edit) -> EditResult:
        size = len(self.text.encode())
        removed = self.get_text_range(edit.top, edit.bottom)
        new_size = size - len(removed.encode()) + len(edit.text.encode())
        # A box that the app itself filled past the limit can still be cut down.
        if new_size > max(size, MOST_SOURCE_BYTES):
            self._refuse()
            return EditResult(end_location=self.cursor_location, replaced_text="")
        self.prepare_for(new_size)
        return super().edit(edit)

    def prepare_for(self, size: int) -> None:
        """Turns off what would be slow for a text of this many bytes, or back on."""
        self.soft_wrap = size <= MOST_WRAPPED_BYTES

    def _refuse(self) -> None:
        self.app.tell(say("form.box_full", limit=MOST_SOURCE_BYTES // MEGABYTE), "warning")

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


class ValueBox(LineBox):
    # Input's own key, shown in the key bar.
    BINDINGS = [key("enter", "submit", "confirm")]


class AnswerBox(TextBox):
    """For sentences, typed or spoken: it grows as they wrap, and enter sends them."""

    DEFAULT_CSS = "AnswerBox { height: auto; max-height: 4; scrollbar-size-vertical: 1; }"
    BINDINGS = [
        key("enter", "submit", "send", priority=True),
        key("up", "back", "back", show=False, priority=True),
    ]

    @dataclass
    class Submitted(Message):
        box: "AnswerBox"
        text: str
        heard: Heard | None
        """Unless the learner has edited it."""

    class Back(Message):
        """The up arrow was pressed on the first row."""

    def __init__(self, text: str = "", tip: Phrase | None = None) -> None:
        super().__init__()
        self.text, self.cursor_blink, self._tip = text, False, tip
        self._heard: Heard | None = None

    @property
    def heard(self) -> Heard | None:
        return self._heard if self._heard and self._heard.text == self.text else None

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)
        self.watch(self.app, "language", self._show_tip)
        self.app.voice.changed.subscribe(self, self._show_tip)

    def _show_tip(self, _: object) -> None:
        if self._tip:
            tip = self.app.voice.words or self._tip.short(self.app.language)
            self.placeholder = Content(tip)

    def dictate(self, heard: Heard, *, sends: bool) -> None:
        """Typed text is left alone: the learner may only be reading it aloud."""
        if not heard.text or (self.text.strip() and not self.heard):
            return
        if earlier := self.heard:
            heard = heard._replace(
                text=f"{earlier.text} {heard.text}", seconds=earlier.seconds + heard.seconds
            )
        self.text, self._heard = heard.text, heard
        self.move_cursor(self.document.end)
        if sends:
            self.send()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" or self.navigator.is_first_wrapped_line(self.cursor_location)

    def action_back(self) -> None:
        self.post_message(self.Back())

    def action_submit(self) -> None:
        if self.text.strip() or not self.app.voice.cut_in():
            self.send()

    def send(self) -> None:
        self.post_message(self.Submitted(self, self.text, self.heard))
