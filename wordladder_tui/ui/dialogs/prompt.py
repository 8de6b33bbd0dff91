"""A dialog that asks for one value."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Input

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain
from wordladder_tui.ui.dialogs.dialog import Dialog, Result
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import ValueBox


class Prompt(Dialog[Result]):
    DEFAULT_CLASSES = "-small"
    DEFAULT_CSS = "Prompt #error { color: $text-error; }"

    def __init__(
        self, title: Phrase, question: Phrase, parse: Callable[[str], Result], value: object = None
    ) -> None:
        """`parse` refuses a value with an InputError."""
        super().__init__(title)
        self._question, self._parse, self._value = question, parse, str(value or "")

    def body(self) -> ComposeResult:
        yield Prose(self._question)
        yield ValueBox()
        yield Prose(id="error")

    def on_mount(self) -> None:
        box = self.query_one(ValueBox)
        box.value = self._value
        box.select_all()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.answer(self._parse(event.value))
        except InputError as error:
            self.query_one("#error", Prose).source = explain(error)
