"""The mock interview, from the choice of length to the report."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import var
from textual.widget import Widget
from textual.worker import Worker, get_current_worker

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.base.text import printable
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.judge.progress import Progress
from wordladder_tui.mock.agenda import new_record
from wordladder_tui.mock.examination import Examination
from wordladder_tui.mock.mock import Activity, Mock
from wordladder_tui.mock.record import Record
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.practice.timer import Countdown
from wordladder_tui.store.mocks import Mocks
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.dialogs.dialog import Confirm, Reader
from wordladder_tui.ui.dialogs.hints import HintDialog, reveal_next
from wordladder_tui.ui.explorer.scenes import form_for
from wordladder_tui.ui.hint_holder import HintHolder
from wordladder_tui.ui.interview.dialogs import Papers, Talk, mock_menu
from wordladder_tui.ui.interview.lobby import Lobby, draw_stage
from wordladder_tui.ui.interview.rooms import Coding, Room, Talking
from wordladder_tui.ui.interview.speaking import SpeaksForInterviewer, Talks, Translates
from wordladder_tui.ui.keys import GivesHints, after, is_typed, key, rare
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.main_screen import TAB_KEYS
from wordladder_tui.ui.messages import Begin
from wordladder_tui.ui.text import lines
from wordladder_tui.ui.type_ahead import WEIGHING
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.spoken import spoken
from wordladder_tui.ui.widgets.text_boxes import AnswerBox
from wordladder_tui.ui.workers import AbandonedError, stop_if_cancelled

_NAVIGATING = {*TAB_KEYS.values(), "?"}


class InterviewTab(Pane, HintHolder, SpeaksForInterviewer, Talks, Translates, GivesHints):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [
        key("enter", "begin", "begin_interview"),
        key("ctrl+l", "papers", "papers"),
        key("escape", "leave_room", "leave_room", show=False),
    ]
    RARE_ACTIONS = [
        rare("stuck", "stuck"),
        rare("own_test", "own_test"),
        rare("abandon", "abandon"),
    ]

    mock: var[Mock | None] = var(None, init=False, bindings=True, toggle_class="-on")
    _examining: Worker[None] | None = None

    @property
    def mocks(self) -> Mocks:
        return Mocks(self.app.database, self.app.clock)

    @property
    def countdown(self) -> Countdown | None:
        return self.mock.countdown if self.mock else None

    @property
    def key_owners(self) -> list[DOMNode]:
        return [self, *self.query("Lobby, Conversation, Workbench")]

    def compose(self) -> ComposeResult:
        yield Prose(lambda language, _: draw_stage(self.mock, language), id="stage")
        yield Container(id="floor")

    async def on_mount(self) -> None:  # type: ignore[override]
        await self._resume()
        self.watch(self.app, "written_in", self._follow_code_language, init=False)

    def _follow_code_language(self) -> None:
        if self.mock:
            self.mock.write_in(self.app.written_in)

    def on_unmount(self) -> None:
        self._step_away(True)

    def on_show(self) -> None:
        self._step_away(False)

    def on_hide(self) -> None:
        self._step_away(True)

    def _step_away(self, away: bool) -> None:
        self.app.mock = None if away else self.mock
        if self.mock:
            self.mock.step_away(away)

    def take_focus(self) -> None:
        for room in self.query(Room):
            room.take_focus()
        for scrolling in self.query("#lobby"):
            scrolling.focus()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """During a mock no letter changes a setting or quits. After escape, some still navigate."""
        if not (self.mock and is_typed(key, character)):
            return False
        return not (self.has_focus and character in _NAVIGATING)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self.mock:
            return action == "begin"
        applies = {
            "talk": self.mock.activity is Activity.CODING or self.mock.can_go_back,
            "own_test": self.mock.can_add_test,
        }
        return bool(applies.get(action, action != "begin"))

    async def _resume(self) -> None:
        await self._take_up(self.mocks.unfinished(self.problem.id))

    async def _take_up(self, record: Record | None) -> None:
        self.mock = Mock(record, self.mocks, self.app.clock, self.app.listener) if record else None
        if self.mock:
            self.mock.on_overtaken = partial(self.call_later, self._catch_up, self.mock)
            self.mock.on_change = partial(self.call_later, self._follow_mock)
            self.find_voice(self.mock)
        self.hints = self.mock.hints if self.mock else HintState()
        self._step_away(not self.display)
        await self._enter_room()

    async def _catch_up(self, stale: Mock) -> None:
        if stale is not self.mock:
            return
        self.app.tell(say("interview.overtaken"), "warning")
        # Written again, because the other copy clears the file with each answer that it sends.
        if stale.unsent:
            self.mocks.keep_unsent(stale.record, stale.unsent)
        if isinstance(self.app.screen, Talk):
            await self.app.screen.dismiss()
        await self._resume()
        if stale.unsent and not (self.mock and self.mock.unsent):
            self.app.tell(say("interview.unsent_kept", text=printable(stale.unsent)), "warning")

    async def _follow_mock(self) -> None:
        if not self.mock:
            return
        if self.mock.record.finished:
            await self._take_up(None)
            self.app.load_day()
        elif self._room_is_for != _room_for(self.mock):
            await self._enter_room()
        else:
            self.query_one(Room).show_latest()
            self.query("#stage, #beside > Prose").refresh(layout=True)
            self.app.screen.query("Conversation Prose").refresh(layout=True)
            self._let_interviewer_work()

    async def _enter_room(self) -> None:
        if self._examining:
            self._examining.cancel()
            self._examining = None
        self.app.voice.hush()
        parts: list[Widget]
        if self.mock:
            self._room_is_for = _room_for(self.mock)
            room = (Coding if self.mock.activity is Activity.CODING else Talking)(self.mock)
            parts = [room.beside(), room]
        else:
            parts = [Lobby(self.mocks.latest_report(self.problem.id))]
        floor = self.query_one("#floor")
        async with floor.batch():
            await floor.remove_children()
            await floor.mount(*parts)
        self.query_one("#stage").refresh(layout=True)
        self._let_interviewer_work()
        if self.display:
            self.take_focus()

    def _let_interviewer_work(self) -> None:
        self.refresh_bindings()
        self._follow_code_language()
        self.screen.query("#title-bar Prose").refresh()
        if self.mock and self.mock.record.unanswered:
            self._reply(self.mock)
        elif self.mock and self.display:
            self.speak_new_words(self.mock)
        if self.mock and not self._examining and (examine := self.mock.examination()):
            self._examining = self._examine(self.mock, examine)

    @work(group=WEIGHING)
    async def _reply(self, mock: Mock) -> None:
        await mock.reply()

    @work(thread=True, group="examination")
    def _examine(self, mock: Mock, examine: Callable[[Progress], Examination]) -> None:
        with suppress(AbandonedError):
            self.call_later(self._take, mock, get_current_worker(), examine(stop_if_cancelled))

    def _take(self, mock: Mock, worker: Worker[None], examination: Examination) -> None:
        if worker is self._examining:
            self._examining = None
            mock.take(examination)

    @work(group="asking")
    async def action_begin(self) -> None:
        app = self.app
        if choice := await app.push_screen_wait(mock_menu()):
            mode, minutes, is_surprise = choice
            seed, now = app.take_seed(), app.clock()
            problem = self.mocks.surprise(self.problem, seed) if is_surprise else self.problem
            if not problem:
                app.tell(say("interview.none_unseen"))
                return
            record = new_record(
                problem, app.written_in, minutes, seed, now, mode, is_surprise=is_surprise
            )
            self.mocks.add(record)
            if is_surprise:
                self.post_message(Begin(Task(Chore.MOCK, minutes, problem)))
            else:
                await self._take_up(record)

    def begin(self, task: Task) -> None:
        if not self.mock:
            self.call_later(self._resume)

    @property
    def next_step(self) -> Phrase | None:
        return say("day.step_stage") if self.mock else None

    @work(group="asking")
    async def go_on(self) -> None:  # type: ignore[override]
        if not (mock := self.mock):
            return
        question = Confirm(mock.title, say("interview.confirm_unsolved"))
        if any(workbench.running for workbench in self.query(Workbench)):
            self.app.tell(say("interview.wait_for_judge"))
        elif mock.leaves_code_unsolved:
            if await self.app.push_screen_wait(question):
                self._go_on(mock)
        else:
            self._go_on(mock)

    @work(group=WEIGHING)
    async def _go_on(self, mock: Mock) -> None:
        try:
            await mock.go_on()
        except InputError as error:
            self.app.tell(explain(error), "warning")
        for box in self.query(AnswerBox):
            box.text = mock.unsent

    def action_papers(self) -> None:
        if self.mock:
            self.app.push_screen(Papers(self.mock))

    def action_talk(self) -> None:
        """Between the editor and the conversation, either way."""
        if self.mock and self.mock.can_go_back:
            self.mock.go_back_to_code()
        elif self.mock:
            self.app.push_screen(Talk(self.mock))

    def action_translate(self) -> None:
        if self.mock and self.mock.record.is_real:
            self.mock.translate()
        else:
            self.app.language = after(self.language, list(Language))

    @work(group="asking")
    async def action_own_test(self) -> None:
        form = form_for(
            self.problem,
            next(iter(self.problem.puzzles), None),
            referee_of(self.problem).check_limits,
        )
        if (puzzle := await self.app.push_screen_wait(form)) and self.mock:
            self.mock.add_test(puzzle)

    def action_leave_room(self) -> None:
        """So that the letter keys work, and back in again."""
        if self.has_focus:
            self.take_focus()
        else:
            self.focus()

    def action_stuck(self) -> None:
        if not self.mock:
            return
        stage = self.mock.get_stuck()

        def draw(language: Language, width: int) -> Content:
            return lines(*(spoken(line, language, width) for line in stage.lines))

        self.app.push_screen(Reader(stage.title, draw))

    @work(group="asking")
    async def action_hint(self) -> None:
        if await reveal_next(self) and self.app.screen is self.screen:
            self.app.push_screen(HintDialog(self, self.action_hint))

    @property
    def hinted(self) -> Mock | None:
        return self.mock

    @work(group="asking")
    async def action_abandon(self) -> None:
        question = Confirm(say("interview.abandon"), say("interview.confirm_abandon"))
        if await self.app.push_screen_wait(question) and self.mock:
            self.mock.abandon()
            await self._resume()


def _room_for(mock: Mock) -> tuple[object, ...]:
    """What a room is built around. While this stays the same, so does the room."""
    return mock.activity, mock.draft, mock.own_code is not None
