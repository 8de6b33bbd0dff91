"""A form for the learner's own puzzle."""

from collections.abc import Callable

from textual import work
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Input, RadioButton, RadioSet, TextArea

from wordladder_tui.base.content import dictionary
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.problems.puzzle import Puzzle, ReadCase
from wordladder_tui.search.ladder.own_puzzle import (
    FieldError,
    FormFields,
    Source,
    likely_source,
    pasted_case,
    puzzle_from,
)
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.ui.dialogs.dialog import Form
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.widgets.prose import Caption, Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox, TextBox


class Choice(RadioSet):
    """The arrows choose, as they do in a browser."""

    def action_next_button(self) -> None:
        super().action_next_button()
        self._choose()

    def action_previous_button(self) -> None:
        super().action_previous_button()
        self._choose()

    def _choose(self) -> None:
        # Mounting moves the highlight too, before anything has been chosen.
        if self.has_focus:
            self.action_toggle_button()


class PuzzleForm(Form[Puzzle]):
    DEFAULT_CSS = css_beside(__file__)
    AUTO_FOCUS = "LineBox:enabled"

    def __init__(self, like: LadderPuzzle, check: Callable[[Puzzle], object]) -> None:
        super().__init__(say("form.title"))
        self._like, self._check = like, check
        self._rules = like.rules
        self._first_source = likely_source(like, dictionary())
        self._sources = [
            it for it in Source if it is not Source.DICTIONARY or not like.rules.word_length
        ]

    def body(self) -> ComposeResult:
        names = {"begin": "", **self._rules.parameters}
        with VerticalScroll(can_focus=False):
            yield Prose(say("form.paste"), id="tip")
            for role in ("begin", "end"):
                with HorizontalGroup():
                    yield Caption(Phrase.same(names[role]) if names[role] else say("form.start"))
                    yield LineBox(id=role, disabled=not names[role], intercept=self._take_case)
                yield Prose(id=f"{role}-error", classes="error")
            with HorizontalGroup():
                yield Caption(Phrase.same(names["words"]))
                with Choice(compact=True):
                    for source in self._sources:
                        yield RadioButton(source, source is self._first_source, id=f"from-{source}")
            yield TextBox(id="typed", intercept=self._take_case)
            yield LineBox(id="file")
            yield Prose(id="words-error", classes="error")

    def on_mount(self) -> None:
        self._fill(self._like, self._like.words if self._first_source is Source.TYPED else ())
        self._show_source()
        self.query(self.AUTO_FOCUS).first(LineBox).select_all()

    def relabel(self) -> None:
        super().relabel()
        for source in self._sources:
            label = Content(say(f"form.{source}").inline(self.language))
            self.query_one(f"#from-{source}", RadioButton).label = label
        self.query_one("#file", Input).placeholder = say("form.path").inline(self.language)

    @property
    def _source(self) -> Source:
        return self._sources[max(self.query_one(RadioSet).pressed_index, 0)]

    def _fill(self, puzzle: LadderPuzzle, words: tuple[str, ...]) -> None:
        self.query_one("#begin", Input).value = puzzle.begin
        self.query_one("#end", Input).value = puzzle.end
        rows = (" ".join(words[start : start + 100]) for start in range(0, len(words), 100))
        self.query_one(TextArea).text = "\n".join(rows)

    def _take_case(self, text: str) -> bool:
        if puzzle := pasted_case(text, self._rules):
            self._fill(puzzle, puzzle.words)
            self.query_one(f"#from-{Source.TYPED}", RadioButton).value = True
        return puzzle is not None

    def _show_source(self) -> None:
        self.query_one("#typed").display = self._source is Source.TYPED
        self.query_one("#file").display = self._source is Source.FILE

    on_radio_set_changed = _show_source

    def action_submit(self) -> None:
        begin, end, file = (
            self.query_one(f"#{it}", Input).value for it in ("begin", "end", "file")
        )
        for error in self.query(".error").results(Prose):
            error.source = None
        self._read(FormFields(begin, end, self._source, self.query_one(TextArea).text, file))

    on_input_submitted = action_submit

    @work(thread=True, exclusive=True, group="form")
    def _read(self, fields: FormFields) -> None:
        try:
            case = puzzle_from(fields, self._rules, dictionary())
            self._check(case.puzzle)
        except FieldError as refusal:
            self.call_later(self._refuse, refusal.field, refusal.error)
        except InputError as error:
            self.call_later(self._refuse, "words", error)
        else:
            self.call_later(self._accept, case)

    def _refuse(self, field: str, error: InputError) -> None:
        self.query_one(f"#{field}-error", Prose).source = explain(error)

    def _accept(self, case: ReadCase) -> None:
        if case.unusable:
            self.app.tell(say("form.left_out", count=case.unusable))
        self.answer(case.puzzle)
