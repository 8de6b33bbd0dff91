"""The frame that every dialog shares, and the plain ones."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, Self, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain
from wordladder_tui.ui.keys import HasPalette, key, own_bindings
from wordladder_tui.ui.localized import Localized, css_beside
from wordladder_tui.ui.unsaved import has_unsaved_text
from wordladder_tui.ui.voice.badge import VoiceBadge
from wordladder_tui.ui.widgets.choices import Choices
from wordladder_tui.ui.widgets.key_bar import KeyBar
from wordladder_tui.ui.widgets.prose import Drawing, Prose

Result = TypeVar("Result")


class Dialog(ModalScreen[Result | None], Localized, HasPalette, Generic[Result]):
    """Dismissed with None when it is closed without an answer."""

    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    AUTO_FOCUS = "*"
    BINDINGS = [
        key("escape,q", "close", "close"),
        key("l", "setting('next_language')", "language", show=False),
    ]

    asks_before_closing = False
    """For one that holds more typing than a word or two."""

    def __init__(self, title: Phrase) -> None:
        super().__init__()
        self._title = title
        self._save: Callable[[Result], object] = lambda _: None

    def saved_by(self, save: Callable[[Result], object]) -> Self:
        """The dialog stays open, with its text, if `save` refuses the answer with an InputError."""
        self._save = save
        return self

    def compose(self) -> ComposeResult:
        with Vertical(id="box"):
            yield from self.body()
        yield VoiceBadge()
        yield KeyBar()

    def body(self) -> ComposeResult:
        yield from ()

    def on_mount(self) -> None:
        self.app.drop_notices()

    def relabel(self) -> None:
        self.query_one("#box").border_title = Content(self._title.inline(self.language))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "palette":
            return any(own_bindings(self, "RARE_ACTIONS"))
        return not (action == "setting" and self.app.mock)

    def answer(self, result: Result | None) -> None:
        # A worker's answer can arrive after a key has closed the dialog.
        if not self.is_active:
            return
        try:
            if result is not None:
                self._save(result)
        except InputError as error:
            self.app.tell(explain(error), "warning")
        else:
            self.dismiss(result)

    async def action_setting(self, action: str) -> None:
        """Through the dialog, which turns these letters off during a mock."""
        await self.app.run_action(action)

    def action_close(self) -> None:
        if self.asks_before_closing:
            self.app.unless_it_loses_text(partial(self.answer, None))
        else:
            self.answer(None)

    def on_click(self, event: events.Click) -> None:
        is_outside = self.get_widget_at(event.screen_x, event.screen_y)[0] is self
        if is_outside and not has_unsaved_text(self):
            self.action_close()


class Form(Dialog[Result]):
    BINDINGS = [key("ctrl+s", "submit", "confirm", priority=True)]


class Reader(Dialog[None]):
    """Text to scroll through."""

    def __init__(self, title: Phrase, text: Drawing) -> None:
        super().__init__(title)
        self._text = text

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Prose(self._text)


class Confirm(Dialog[bool]):
    DEFAULT_CLASSES = "-small"
    BINDINGS = [key("enter,y", "agree", "yes")]

    def __init__(self, title: Phrase, question: Phrase) -> None:
        super().__init__(title)
        self._question = question

    def body(self) -> ComposeResult:
        yield Prose(self._question)

    def action_agree(self) -> None:
        self.answer(True)


class Menu(Dialog[Result]):
    def __init__(
        self, title: Phrase, choices: Sequence[tuple[Drawing, Result]], current: int = 0
    ) -> None:
        super().__init__(title)
        self._choices = choices
        self._current = current

    def body(self) -> ComposeResult:
        yield Choices()

    def relabel(self) -> None:
        super().relabel()
        options = self.query_one(OptionList)
        current = self._current if options.highlighted is None else options.highlighted
        width = self.app.size.width
        options.set_options([draw(self.language, width) for draw, _ in self._choices])
        options.highlighted = current

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._choices[event.option_index][1])
