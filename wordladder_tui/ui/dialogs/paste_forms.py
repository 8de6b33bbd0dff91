"""A box to paste a problem into, and a form that shows what was understood."""

from collections.abc import Callable
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.widgets import Input, OptionList, TextArea

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.problems.comparing import Compare
from wordladder_tui.problems.paste.page import as_page_text
from wordladder_tui.problems.paste.reading import corrected, read_paste
from wordladder_tui.problems.problem import Problem, ProblemFile
from wordladder_tui.ui.dialogs.dialog import Form
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.text import MUTED
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox, TextBox

Save = Callable[[ProblemFile], Problem]
"""May raise InputError."""


class PasteForm(Form[Problem]):
    """It stays open under the review, so that going back loses nothing."""

    DEFAULT_CSS = css_beside(__file__)

    asks_before_closing = True

    def __init__(self, save: Save) -> None:
        super().__init__(say("paste.title"))
        self._save_file = save

    def body(self) -> ComposeResult:
        yield Prose(say("paste.how"))
        yield TextBox()
        yield Prose(id="error")

    @work(group="asking")
    async def action_submit(self) -> None:
        try:
            file = read_paste(self.query_one(TextArea).text)
        except InputError as error:
            self.query_one("#error", Prose).source = explain(error)
            return
        if problem := await self.app.push_screen_wait(ReviewForm(file, self._save_file)):
            self.answer(problem)


class ReviewForm(Form[Problem]):
    DEFAULT_CSS = css_beside(__file__)
    AUTO_FOCUS = "#signature"

    def __init__(self, file: ProblemFile, save: Save) -> None:
        super().__init__(say("paste.review"))
        self._file, self._save_file, self._compare = file, save, file.compare

    def body(self) -> ComposeResult:
        fields = [
            LineBox(id="title"),
            TextBox(id="statement"),
            TextBox(id="signature"),
            TextBox(id="examples"),
            OptionList(id="compare", compact=True),
        ]
        with Grid():
            for field in fields:
                yield Prose(partial(_label, say(f"paste.field_{field.id}")))
                yield field
        note = self._file.note
        yield Prose(None if isinstance(note, str) else note.fill(), id="error", classes="-note")

    def on_mount(self) -> None:
        file = self._file
        self.query_one(Input).value = str(file.title)
        texts = {
            "statement": file.statement,
            "signature": file.signature,
            "examples": as_page_text(file.examples),
        }
        for name, text in texts.items():
            self.query_one(f"#{name}", TextArea).text = str(text)

    def relabel(self) -> None:
        super().relabel()
        self._show_choices()

    def _show_choices(self) -> None:
        options = self.query_one(OptionList)
        with options.prevent(OptionList.OptionHighlighted):
            options.set_options(
                Content(
                    ("● " if way is self._compare else "○ ")
                    + say(f"paste.compare_{way}").inline(self.language)
                )
                for way in Compare
            )
            options.highlighted = list(Compare).index(self._compare)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._compare = list(Compare)[event.option_index]
        self._show_choices()

    def action_submit(self) -> None:
        statement, signature, examples = (box.text for box in self.query(TextArea))
        title = self.query_one(Input).value
        try:
            file = corrected(self._file, title, statement, signature, examples, self._compare)
            self.answer(self._save_file(file))
        except InputError as error:
            self.query_one("#error", Prose).remove_class("-note").source = explain(error)


def _label(label: Phrase, language: Language, _: int) -> Content:
    return Content.styled(label.short(language), MUTED)
