"""Retelling a solved problem in three minutes, then two, then one."""

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.lesson.frames import frames
from wordladder_tui.lesson.script import Line
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.retelling import MINUTES, Retelling, Telling
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import BAD, GOOD, MUTED, hanging, heading, lines, paragraphs, stacked
from wordladder_tui.ui.type_ahead import WEIGHING
from wordladder_tui.ui.voice.keys import Listens, Speaks
from wordladder_tui.ui.widgets.clock import ClockFace
from wordladder_tui.ui.widgets.marking_view import draw_repair
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class RetellingDialog(Dialog[bool], Speaks, Listens):
    """Answers True once all three rounds are told."""

    DEFAULT_CSS = """
    RetellingDialog #box { height: 100%; max-height: 30; }
    RetellingDialog #box > VerticalScroll { height: 1fr; }
    RetellingDialog Horizontal { height: 1; margin-bottom: 1; }
    RetellingDialog #round { width: 1fr; }
    """
    BINDINGS = [key("enter", "go_on", "go_on")]

    def __init__(self, retelling: Retelling) -> None:
        super().__init__(say("retell.title", problem=retelling.problem.title))
        self.retelling = retelling

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Prose(self._draw_round, id="round")
            yield ClockFace(lambda: self.retelling.countdown)
        with VerticalScroll():
            yield Prose(self._draw)
        yield AnswerBox()

    def on_mount(self) -> None:
        self._show_round()

    def relabel(self) -> None:
        super().relabel()
        self.query_one(AnswerBox).placeholder = say("retell.type_here").short(self.language)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_telling = self.retelling.is_telling
        applies = {"go_on": not is_telling, "record": is_telling, "hear": not is_telling}
        return applies.get(action, super().check_action(action, parameters))

    def to_say(self) -> str:
        return " ".join(line.aloud for line in self.retelling.lines)

    def note_heard(self, heard: Heard) -> None:
        self.query_one(AnswerBox).dictate(heard.text)

    def action_go_on(self) -> None:
        if self.retelling.minutes:
            self.retelling.begin()
            self._show_round()
        else:
            self.answer(True)

    def on_answer_box_submitted(self, event: AnswerBox.Submitted) -> None:
        if self.is_listening:
            self.action_record()
        else:
            self._finish(event.text)

    @work(group=WEIGHING)
    async def _finish(self, text: str) -> None:
        try:
            await self.retelling.finish(text, was_heard=self.query_one(AnswerBox).was_dictated)
        except InputError as error:
            self.app.tell(explain(error), "warning")
        else:
            self._show_round()

    def _show_round(self) -> None:
        box = self.query_one(AnswerBox)
        box.clear()
        box.display = self.retelling.is_telling
        (box if box.display else self.query_one(VerticalScroll)).focus()
        self.query(Prose).refresh(layout=True)
        self.query_one(ClockFace).read()
        self.refresh_bindings()

    def _draw_round(self, language: Language, _: int) -> Content:
        retelling = self.retelling
        if not retelling.minutes:
            times = " → ".join(minutes_and_seconds(told.seconds) for told in retelling.tellings)
            return heading(say("retell.done", times=times), language, GOOD)
        key = "retell.round" if retelling.is_telling else "retell.next_round"
        number = len(retelling.tellings) + 1
        return heading(
            say(key, number=number, rounds=len(MINUTES), minutes=retelling.minutes), language
        )

    def _draw(self, language: Language, width: int) -> Content:
        retelling = self.retelling
        if retelling.tellings and not retelling.is_telling:
            return _draw_telling(retelling.tellings[-1], retelling.lines, language, width)
        outline = (
            hanging("· ", Content(frames()[line.frame].en), width) for line in retelling.lines
        )
        return paragraphs(stacked(say("retell.how"), language, MUTED), lines(*outline))


def _draw_telling(telling: Telling, models: list[Line], language: Language, width: int) -> Content:
    def row(line: Line) -> Content:
        mark = Content.styled("✓ ", GOOD) if line in telling.heard else Content.styled("· ", MUTED)
        return hanging(mark, Content(line.text.en), width)

    wrong = (
        hanging(Content.styled("✗ ", BAD), stacked(c, language), width) for c in telling.corrections
    )
    legend = say("retell.heard" if telling.text else "retell.compare")
    grammar = draw_repair(telling.repair, language, width) if telling.repair else None
    return paragraphs(stacked(legend, language, MUTED), lines(*wrong, *map(row, models)), grammar)
