"""The mock interview, from the choice of length to the report."""

from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import var
from textual.widget import Widget

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.listings import Listing, code_language
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.mock.agenda import LENGTHS, new_record
from wordladder_tui.practice.mock.mock import Mock
from wordladder_tui.practice.mock.record import Record
from wordladder_tui.practice.timer import Countdown, minutes_and_seconds
from wordladder_tui.store.drafts import Draft
from wordladder_tui.store.mocks import save_report
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.dialogs.dialog import Confirm, Menu, Reader
from wordladder_tui.ui.dialogs.hints import HintDialog, reveal_next
from wordladder_tui.ui.hint_holder import HintHolder
from wordladder_tui.ui.interview.checklist import Checklist
from wordladder_tui.ui.interview.report_view import draw_mock_report
from wordladder_tui.ui.interview.rooms import ROOMS, Room, Speaking
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.main_screen import TAB_KEYS
from wordladder_tui.ui.text import HEADING, MUTED, heading, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.code_view import CodeView
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Drawing, Prose
from wordladder_tui.ui.widgets.spoken import spoken

_NAVIGATING = {*TAB_KEYS.values(), "?", "t"}


class InterviewTab(Pane, HintHolder):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [
        key("enter", "begin", "begin_interview"),
        key("m", "save_report", "save_report"),
        key("ctrl+n", "go_on", "go_on"),
        key("ctrl+t", "stuck", "stuck"),
        key("h,f3", "hint", "hint"),
        key("escape", "leave_room", "leave_room"),
        key("f2", "setting('next_language')", "language"),
        key("f4", "setting('next_code_language')", "code_language", show=False),
        key("X", "abandon", "abandon", show=False),
    ]

    mock: var[Mock | None] = var(None, init=False, bindings=True, toggle_class="-on")

    @property
    def countdown(self) -> Countdown | None:
        return self.mock.countdown if self.mock else None

    @property
    def key_owners(self) -> list[DOMNode]:
        return [self, *self.query(Checklist), *self.query(Workbench)]

    def compose(self) -> ComposeResult:
        yield Prose(self._draw_interviewer, id="interviewer")
        yield Container(id="floor")

    async def on_mount(self) -> None:  # type: ignore[override]
        await self._resume()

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
        for scrolling in self.query("#lobby, .-about-code > CodeView"):
            scrolling.focus()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """During a mock no letter changes a setting or quits. After escape, some still navigate."""
        if not (self.mock and character and character.isprintable()):
            return False
        return not (self.has_focus and character in _NAVIGATING)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self.mock:
            return action == "begin" or (action == "save_report" and bool(self._report))
        if action == "stuck":
            return not self.mock.record.reviewing
        return action not in ("begin", "save_report")

    async def _resume(self) -> None:
        await self._take_up(self.app.mocks.unfinished(self.problem.id))

    async def _take_up(self, record: Record | None) -> None:
        self._report = self.app.mocks.latest_report(self.problem.id)
        self.mock = Mock(record, self.app.mocks, self.app.clock) if record else None
        if self.mock:
            self.mock.on_overtaken = partial(self.call_later, self._catch_up, self.mock)
        self.hints = self.mock.hints if self.mock else HintState()
        self._step_away(not self.display)
        await self._enter_room()

    async def _catch_up(self, stale: Mock) -> None:
        if stale is self.mock:
            self.app.tell(say("interview.overtaken"), "warning")
            await self._resume()

    async def _enter_room(self) -> None:
        room: Widget
        if not self.mock:
            room = VerticalScroll(Prose(self._draw_lobby()), id="lobby")
        elif self.mock.record.reviewing:
            room = Checklist(self.mock)
        else:
            room = ROOMS.get(self.mock.stage.id, Speaking)(self.mock)
        floor, code = self.query_one("#floor"), self._own_code()
        floor.set_class(bool(code) and isinstance(room, Speaking), "-about-code")
        async with floor.batch():
            await floor.remove_children()
            await floor.mount(room, *code)
        self.query_one("#interviewer").refresh(layout=True)
        self.refresh_bindings()
        if self.display:
            self.take_focus()

    def _own_code(self) -> list[CodeView]:
        """What the learner wrote, in the stages that talk about it."""
        if not (self.mock and self.mock.shows_own_code):
            return []
        language = code_language(self.mock.record.code_language)
        if not (code := Draft(self.problem, language, self.mock.record.draft_name).glance()):
            return []
        view = CodeView(Listing(language, code.expandtabs(4)))
        view.can_focus = True
        return [view]

    def _draw_lobby(self) -> Drawing:
        if self._report:
            return partial(draw_mock_report, self._report)
        parts = [say(f"interview.welcome_{number}") for number in (1, 2, 3)]
        return lambda language, _: paragraphs(*(stacked(part, language) for part in parts))

    def _draw_interviewer(self, language: Language, _: int) -> Content:
        if not (mock := self.mock) or mock.record.finished:
            return Content()
        stage, record = mock.stage, mock.record
        budget = say("interview.aim", time=minutes_and_seconds(record.stages[stage.id].budget))
        title = Content.assemble(
            (f"{mock.stage_number}/{len(record.stages)} ", HEADING),
            heading(stage.title, language),
            (f" · {budget.short(language)}", MUTED),
        )
        if record.reviewing:
            return lines(title, stacked(say("interview.tick_lines"), language))
        return lines(title, stacked(mock.prompt(), language.for_speech))

    @work(group="asking")
    async def action_begin(self) -> None:
        def row(minutes: int) -> Drawing:
            return lambda language, _: Content(
                say(f"interview.length_{minutes}").inline(language, "\n")
            )

        menu = Menu(say("interview.how_long"), [(row(minutes), minutes) for minutes in LENGTHS])
        if minutes := await self.app.push_screen_wait(menu):
            app = self.app
            record = new_record(self.problem, app.written_in, minutes, app.take_seed(), app.clock())
            app.mocks.add(record)
            await self._take_up(record)

    async def action_go_on(self) -> None:
        if not self.mock:
            return
        if any(workbench.running for workbench in self.query(Workbench)):
            self.app.tell(say("interview.wait_for_judge"))
        elif self.mock.leaves_code_unsolved:
            question = Confirm(self.mock.stage.title, say("interview.confirm_unsolved"))
            self.app.push_screen(question, self._move_on)
        else:
            await self._move_on()

    async def _move_on(self, agreed: bool | None = True) -> None:
        if agreed and self.mock:
            self.mock.go_on(self.app.written_in)
            await (self._take_up(None) if self.mock.record.finished else self._enter_room())

    def action_leave_room(self) -> None:
        """So that the letter keys work, and back in again."""
        if self.has_focus:
            self.take_focus()
        else:
            self.focus()

    async def action_setting(self, action: str) -> None:
        await self.app.run_action(action)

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

    def action_save_report(self) -> None:
        if not self._report:
            return
        try:
            path = save_report(self._report.record, self._report.markdown(self.language))
        except OSError as error:
            self.app.tell(say("interview.not_saved", reason=error.strerror), "warning")
        else:
            self.app.tell(say("interview.saved", file=printable(str(path))))
