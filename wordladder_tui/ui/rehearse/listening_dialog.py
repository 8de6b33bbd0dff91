"""The listening drill."""

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.listening_drill import ListeningDrill
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import GOOD, MUTED, heading, lines, paragraphs, stacked
from wordladder_tui.ui.type_ahead import WEIGHING
from wordladder_tui.ui.voice.keys import Listens, Speaks
from wordladder_tui.ui.widgets.marking_view import draw_marking, labelled
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class ListeningDialog(Dialog[None], Speaks, Listens):
    DEFAULT_CSS = "ListeningDialog AnswerBox { margin-top: 1; }"
    BINDINGS = [
        key("enter", "go_on", "next_question"),
        key("shift+f7", "hear_slowly", "hear_slowly", priority=True),
    ]

    def __init__(self, drill: ListeningDrill) -> None:
        super().__init__(say("voice.listening_drill"))
        self._drill = drill

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Prose(self._draw, id="card")
        yield AnswerBox()

    def on_mount(self) -> None:
        self._show_drill()

    def to_say(self) -> str:
        return self._drill.question.text.en

    def model_to_compare(self) -> str | None:
        return self._drill.question.answer.aloud if self._drill.revealed else None

    def note_heard(self, heard: Heard) -> None:
        self.query_one(AnswerBox).dictate(heard.text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {"go_on": self._drill.revealed, "record": not self._drill.revealed}
        return applies.get(action, True)

    def on_answer_box_submitted(self, event: AnswerBox.Submitted) -> None:
        if self.is_listening:
            self.action_record()
        else:
            self._mark(event.text)

    @work(group=WEIGHING)
    async def _mark(self, text: str) -> None:
        try:
            await self._drill.answer(text, was_heard=self.query_one(AnswerBox).was_dictated)
        except InputError as error:
            self.app.tell(explain(error), "warning")
        else:
            self._show_drill()

    def action_go_on(self) -> None:
        if self._drill.is_over:
            self.action_close()
        else:
            self._drill.go_on()
            self._show_drill()

    def _show_drill(self) -> None:
        drill, box = self._drill, self.query_one(AnswerBox)
        box.clear()
        box.display = not drill.revealed
        (self.query_one(VerticalScroll) if drill.revealed else box).focus()
        self.query_one("#card").refresh(layout=True)
        self.refresh_bindings()
        if not drill.revealed:
            self.voice_number = drill.number
            self.speak(self.to_say())

    def _draw(self, language: Language, width: int) -> Content:
        drill, total = self._drill, len(self._drill.questions)
        title = heading(say("voice.question", number=drill.number, total=total), language)
        if not drill.revealed:
            return paragraphs(title, stacked(say("voice.how_to_listen"), language, MUTED))
        question, answer = drill.question.text, drill.question.answer.text
        score = say("voice.round_over", count=drill.recognised, total=total)
        return paragraphs(
            lines(title, stacked(question, language.for_speech, "bold")),
            drill.marking and draw_marking(drill.marking, language, width),
            labelled(say("meaning.model"), stacked(answer, language.for_speech), language, width),
            stacked(score, language, GOOD) if drill.is_over else None,
        )
