"""What the learner works with at each point of a mock."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import ScrollableContainer, Vertical, VerticalScroll
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.judge.report import Report
from wordladder_tui.mock.mock import Mock
from wordladder_tui.mock.record import Speaker
from wordladder_tui.practice.heard import Heard
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.explorer.scene_view import SceneView
from wordladder_tui.ui.explorer.scenes import scene_of
from wordladder_tui.ui.interview.conversation import Conversation
from wordladder_tui.ui.interview.transcript import draw_problem, draw_turns
from wordladder_tui.ui.keys import is_typed
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.messages import Watch
from wordladder_tui.ui.text import MUTED, cell, stacked
from wordladder_tui.ui.voice.keys import Listens
from wordladder_tui.ui.widgets.code_view import CodeView
from wordladder_tui.ui.widgets.prose import Prose


class Room(Vertical, Localized):
    def __init__(self, mock: Mock) -> None:
        super().__init__()
        self.mock = mock

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """A letter typed here is part of an answer, even where there is no box for it."""
        return is_typed(key, character)

    def take_focus(self) -> None:
        """The last thing that can be typed into or scrolled."""
        usable = [it for it in self.screen.focus_chain if self in it.ancestors]
        if usable:
            usable[-1].focus()

    def show_latest(self) -> None:
        self.query(LastWords).refresh(layout=True)

    def beside(self) -> ScrollableContainer:
        """For a wide screen: the learner's code where it is the subject, or else the problem."""
        if code := self.mock.own_code:
            return CodeView(code, title=say("interview.your_code"), id="beside")
        statement = Prose(partial(draw_problem, self.mock))
        return VerticalScroll(statement, id="beside", can_focus=False)


class LastWords(Prose):
    """In place of the transcript, where there is no room for one."""

    def __init__(self, mock: Mock) -> None:
        def draw(language: Language, width: int) -> Content:
            last = mock.record.last_words[-1]
            since = (turn for turn in mock.stage.turns if turn.number > last.number)
            notes = (turn for turn in since if turn.speaker is Speaker.APP)
            return draw_turns(mock, [last, *notes], language, width)

        super().__init__(draw)


class Talking(Room):
    def compose(self) -> ComposeResult:
        yield SceneView()
        yield Conversation(self.mock)

    def on_mount(self) -> None:
        self._show_picture()

    def show_latest(self) -> None:
        self._show_picture()
        self.query_one(Conversation).show_latest()

    def _show_picture(self) -> None:
        view, frame = self.query_one(SceneView), self.mock.frame
        view.display, view.scene = frame is not None, scene_of(frame) if frame else None


class MockWorkbench(Workbench):
    """Holds back what the mock's mode holds back."""

    def __init__(self, mock: Mock) -> None:
        super().__init__(*mock.draft)
        self._mock = mock

    def action_run(self, submit: bool) -> None:
        if self._mock.ask_to_run():
            super().action_run(submit)

    def shown(self, report: Report) -> Report:
        return self._mock.as_shown(report)

    def draw_idle(self, language: Language) -> Content:
        if self._mock.may_run:
            return super().draw_idle(language)
        return stacked(say("interview.say_done"), language, MUTED)


class Coding(Room, Listens):
    def compose(self) -> ComposeResult:
        yield LastWords(self.mock)
        yield Prose(id="overheard")
        yield MockWorkbench(self.mock)

    def take_focus(self) -> None:
        self.query_one(Workbench).editor.focus()

    def show_latest(self) -> None:
        super().show_latest()
        self.query("#results Prose").refresh(layout=True)

    def on_show(self) -> None:
        self.listen(self.mock.problem)

    def note_stray_words(self, heard: Heard) -> None:
        self.mock.overhear(heard)

    def note_heard(self, heard: Heard, *, was_cut: bool) -> None:
        self.mock.overhear(heard)
        for row in self.query("#overheard").results(Prose) if heard.text else ():
            row.source = lambda language, width: cell(
                Content.styled(say("voice.heard_is", text=heard.text).short(language), MUTED), width
            )

    def on_workbench_judged(self, event: Workbench.Judged) -> None:
        self.mock.note_report(event.report, event.source, submitted=event.submitted)

    def on_workbench_stepped_through(self) -> None:
        self.mock.watch_search()

    def on_watch(self, _: Watch) -> None:
        self.mock.watch_search()
        self.app.tell(say("interview.watching"))
