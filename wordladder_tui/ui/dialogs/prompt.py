"""A dialog that asks for one value."""

from collections.abc import Callable

from textual.app import ComposeResult

from wordladder_tui.core.errors import InputError
from wordladder_tui.lesson.phrase import Phrase
from wordladder_tui.lesson.strings import explain
from wordladder_tui.ui.dialogs.dialog import Dialog, Result
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox


class Prompt(Dialog[Result]):
    DEFAULT_CLASSES = "-small"
    DEFAULT_CSS = "Prompt #error { color: $text-error; }"
    BINDINGS = [key("enter", "confirm", "confirm", priority=True)]

    def __init__(self, title: Phrase, question: Phrase, parse: Callable[[str], Result]) -> None:
        """`parse` refuses a value with an InputError."""
        super().__init__(title)
        self._question, self._parse = question, parse

    def body(self) -> ComposeResult:
        yield Prose(self._question)
        yield LineBox()
        yield Prose(id="error")

    def action_confirm(self) -> None:
        try:
            self.answer(self._parse(self.query_one(LineBox).value))
        except InputError as error:
            self.query_one("#error", Prose).source = explain(error)
