"""A line in the learner's own words, with its cue."""

from collections.abc import Callable

from textual.app import ComposeResult

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.lesson.script import Wording
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.widgets.prose import Caption, Prose
from wordladder_tui.ui.widgets.sentence_box import Rewrites, SentenceBox
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class WordingForm(Dialog[Wording], Rewrites):
    DEFAULT_CSS = """
    WordingForm Caption { margin-top: 1; color: $text-muted; }
    WordingForm #error { margin-top: 1; color: $text-warning; }
    """

    asks_before_closing = True

    def __init__(self, title: Phrase, now: Phrase, make: Callable[[str, str], Wording]) -> None:
        """`make` takes the English and the cue, and refuses them with an InputError."""
        super().__init__(title)
        self._now, self._make = now, make

    def body(self) -> ComposeResult:
        yield Caption(say("script.your_english"))
        yield SentenceBox(self._now.en)
        yield Caption(say("script.your_cue"))
        yield AnswerBox(self._now.zh)
        yield Prose(id="error")

    def on_sentence_box_offered(self, event: SentenceBox.Offered) -> None:
        self.query_one(SentenceBox).focus()
        self.query_one("#error", Prose).source = event.draw

    def on_answer_box_submitted(self, event: AnswerBox.Submitted) -> None:
        english, cue = self.query(AnswerBox)
        # Enter in the cue must not get a sentence past its check.
        if event.box is cue:
            english.send()
            return
        if english.has_focus and english.text and not cue.text:
            cue.focus()
            return
        try:
            self.answer(self._make(english.text, cue.text))
        except InputError as error:
            self.query_one("#error", Prose).source = explain(error)
