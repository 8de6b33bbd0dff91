"""Asks for the next level, and says what was wrong with the last guess."""

import re
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import fitted
from wordladder_tui.lesson.prediction import Prediction, StepQuestion
from wordladder_tui.practice.heard import Heard
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE, hanging, lines
from wordladder_tui.ui.voice.keys import Listens
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox

LIST_ROWS = 4


def feedback(prediction: Prediction, language: Language) -> Content:
    if not prediction.faults:
        return Content.styled(prediction.question.praise.inline(language), GOOD)
    rows = []
    for reason, about in prediction.faults:
        label = say("explorer.fault", reason=reason.inline(language)).short(language)
        rows.append(Content.assemble((label, BAD), about.short(language)))
    return lines(*rows)


class Predictor(VerticalGroup, Listens):
    _question: StepQuestion | None = None

    @dataclass
    class Answered(Message):
        prediction: Prediction

    def compose(self) -> ComposeResult:
        yield Prose(self._draw_list, id="list")
        yield Prose(id="question")
        box = LineBox()
        box.select_on_focus = False
        yield box

    def relabel(self) -> None:
        self.query_one(Input).placeholder = say("explorer.how_to_predict").inline(self.language)

    def _draw_list(self, language: Language, width: int) -> Content:
        if not (self._question and (listed := self._question.listed)):
            return Content()
        label, names = Content.styled(f"{listed.label.short(language)}  ", MUTED), listed.names
        each = max(map(len, names[:width]), default=0)
        room = LIST_ROWS * (width - label.cell_length - each)
        title = Content.styled(self._question.puzzle.title, "bold")
        if len(names) * (each + 1) > room + 1:
            title += Content.styled("  " + say("explorer.list_cut").short(language), NOTICE)
        shown = fitted(
            names[:room] if listed.keeps_order else sorted(names[:room]), len(names), room
        )
        return lines(title, hanging(label, Content(shown), width))

    def ask(self, question: StepQuestion) -> None:
        self._question = question
        self.query_one("#list").refresh(layout=True)
        self.query_one("#question", Prose).source = question.prompt
        self.query_one(Input).value = ""
        self.query_one(Input).focus()
        self.listen(self.app.problem)

    def note_heard(self, heard: Heard, *, was_cut: bool) -> None:
        """It is not sent, since names are easily misheard."""
        box = self.query_one(Input)
        box.value = box.value or " ".join(
            it for it in re.findall(r"\w+", heard.text) if it != "and"
        )
        box.action_end()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if self._question and (prediction := self._question.check(event.value)):
            self._question = None
            self.post_message(self.Answered(prediction))
        elif self._question:
            self.app.tell(say("explorer.not_read"))
