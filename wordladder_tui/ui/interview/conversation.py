"""A transcript that grows above a box to answer in."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.mock.mock import Mock
from wordladder_tui.practice.heard import Heard
from wordladder_tui.ui.interview.transcript import draw_problem, draw_turns
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import paragraphs
from wordladder_tui.ui.voice.keys import Listens
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import AnswerBox

TURNS_SHOWN = 40
"""The report has them all."""


class _MockAnswerBox(AnswerBox):
    def __init__(self, mock: Mock) -> None:
        super().__init__(mock.unsent, say("interview.type_here"))
        self._mock = mock

    @property
    def is_unsaved(self) -> bool:
        return not self._mock.is_unsent_kept

    def on_text_area_changed(self) -> None:
        self._mock.note_typing(self.text, self.heard)


class Conversation(Vertical, Listens):
    BINDINGS = [
        key("pageup", "page(-1)", "scroll_back", show=False, priority=True),
        key("pagedown", "page(1)", "scroll_on", show=False, priority=True),
    ]

    def __init__(self, mock: Mock) -> None:
        super().__init__()
        self._mock = mock

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Prose(self._draw)
        yield _MockAnswerBox(self._mock)

    def on_mount(self) -> None:
        self.show_latest()

    def on_show(self) -> None:
        self.listen(self._mock.problem)

    def show_latest(self) -> None:
        self.query_one(Prose).refresh(layout=True)
        page = self.query_one(VerticalScroll)
        page.anchor(not self._is_reading_problem)
        if self._is_reading_problem:
            page.scroll_home(animate=False, immediate=True)

    @property
    def _is_reading_problem(self) -> bool:
        record = self._mock.record
        return record.turns[-1] is record.handing_over and not self.screen.has_class("-wide")

    def _draw(self, language: Language, width: int) -> Content:
        mock, turns = self._mock, self._mock.record.turns[-TURNS_SHOWN:]
        place = next((n for n, turn in enumerate(turns, 1) if turn is mock.record.handing_over), 0)
        if not place or self.screen.has_class("-wide"):
            return draw_turns(mock, turns, language, width)
        return paragraphs(
            draw_turns(
                mock, turns[place - 1 if self._is_reading_problem else 0 : place], language, width
            ),
            draw_problem(mock, language, width),
            draw_turns(mock, turns[place:], language, width),
        )

    def note_heard(self, heard: Heard, *, was_cut: bool) -> None:
        self.query_one(AnswerBox).dictate(heard, sends=not was_cut)

    def on_answer_box_back(self) -> None:
        if self._mock.can_correct:
            self.app.voice.hush()
            self._mock.correct()
            self.query_one(AnswerBox).insert(self._mock.unsent)

    def on_answer_box_submitted(self, event: AnswerBox.Submitted) -> None:
        try:
            self._mock.send(event.text, event.heard)
        except InputError as error:
            self.app.tell(explain(error), "warning")
        else:
            self.app.voice.hush()
            self.query_one(AnswerBox).text = self._mock.unsent
            self.show_latest()

    def action_page(self, direction: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=direction * (page.size.height - 2), animate=False)
