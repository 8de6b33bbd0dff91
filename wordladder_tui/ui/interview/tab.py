"""The mock interview, from the choice of length to the report."""

from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.listings import Listing, code_language
from wordladder_tui.practice.debrief import Debrief
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.interview import LENGTHS, Interview, Record, rounds
from wordladder_tui.practice.timer import Countdown, minutes_and_seconds
from wordladder_tui.store import interviews
from wordladder_tui.store.drafts import Draft
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.dialogs.dialog import Confirm, Menu, Reader
from wordladder_tui.ui.dialogs.hints import HintDialog, reveal_next
from wordladder_tui.ui.interview.checklist import Checklist
from wordladder_tui.ui.interview.report_view import draw_debrief
from wordladder_tui.ui.interview.rooms import ROOMS, Room, Speaking
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.state import HintHolder, css_beside
from wordladder_tui.ui.text import HEADING, MUTED, heading, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.code_view import CodeView
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Drawing, Prose
from wordladder_tui.ui.widgets.spoken import spoken

SAVE_SECONDS = 5


class InterviewTab(Pane, HintHolder):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [
        key("enter", "begin", "begin_interview"),
        key("m", "save_report", "save_report"),
        key("ctrl+n", "go_on", "go_on"),
        key("ctrl+t", "stuck", "stuck"),
        key("h,f3", "hint", "hint"),
        key("escape", "leave_box", "leave_box", show=False),
        key("X", "abandon", "abandon", show=False),
    ]

    interview: var[Interview | None] = var(None, init=False, bindings=True, toggle_class="-on")

    @property
    def countdown(self) -> Countdown | None:
        return self.interview.countdown if self.interview else None

    @property
    def key_owners(self) -> list[DOMNode]:
        return [self, *self.query(Checklist), *self.query(Workbench)]

    def compose(self) -> ComposeResult:
        yield Prose(self._draw_interviewer, id="interviewer")
        yield Container(id="floor")

    async def on_mount(self) -> None:  # type: ignore[override]
        self._finished = interviews.latest_interviews(
            self.app.database, self.problem.id, finished=True
        )
        unfinished = interviews.latest_interviews(
            self.app.database, self.problem.id, finished=False
        )
        await self._take_up(unfinished[0] if unfinished else None)
        self.set_interval(SAVE_SECONDS, lambda: self._save() if self.display else None)

    def on_unmount(self) -> None:
        self._save()

    def on_show(self) -> None:
        self._hold_clock()

    def on_hide(self) -> None:
        self._hold_clock()
        self._save()

    def take_focus(self) -> None:
        for room in self.query(Room):
            room.take_focus()
        for scrolling in self.query("#lobby, .-about-code > CodeView"):
            scrolling.focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self.interview:
            return action == "begin" or (action == "save_report" and bool(self._finished))
        if action == "stuck":
            return not self.interview.record.reviewing
        return action in ("go_on", "hint", "abandon", "leave_box")

    def _hold_clock(self) -> None:
        """Ticking lines is not interview time, and neither is time on another tab."""
        if self.interview:
            self.interview.countdown.hold(self.interview.record.reviewing or not self.display)

    def _save(self) -> None:
        if self.interview:
            self.interview.note_time()
            interviews.save_interview(self.app.database, self.interview.record)

    on_room_changed = _save

    async def _take_up(self, record: Record | None) -> None:
        self.interview = Interview(record, self.app.clock) if record else None
        self.hints = record.hint_state if record else HintState()
        await self._enter_room()

    async def _enter_room(self) -> None:
        room: Widget
        if not self.interview:
            room = VerticalScroll(Prose(self._draw_lobby()), id="lobby")
        elif self.interview.record.reviewing:
            room = Checklist(self.interview)
        else:
            room = ROOMS.get(self.interview.stage.id, Speaking)(self.interview)
        self._hold_clock()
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
        interview = self.interview
        if (
            not interview
            or interview.record.reviewing
            or not rounds()[interview.stage.id].with_code
        ):
            return []
        language = code_language(interview.record.code_language)
        if not (code := Draft(self.problem, language, interview.record.draft_name).glance()):
            return []
        view = CodeView(Listing(language, code.expandtabs(4)))
        view.can_focus = True
        return [view]

    def _draw_lobby(self) -> Drawing:
        if self._finished:
            return partial(draw_debrief, self._debrief())
        parts = [say(f"interview.welcome_{number}") for number in (1, 2, 3)]
        return lambda language, _: paragraphs(*(stacked(part, language) for part in parts))

    def _debrief(self) -> Debrief:
        latest, *earlier = self._finished
        return Debrief(latest, earlier[0] if earlier else None)

    def _draw_interviewer(self, language: Language, _: int) -> Content:
        if not (interview := self.interview) or interview.record.finished:
            return Content()
        stage, record = interview.stage, interview.record
        budget = say("interview.aim", time=minutes_and_seconds(interview.budget(stage.id)))
        title = Content.assemble(
            (f"{record.round + 1}/{len(rounds())} ", HEADING),
            heading(stage.title, language),
            (f" · {budget.short(language)}", MUTED),
        )
        if record.reviewing:
            return lines(title, stacked(say("interview.tick_lines"), language))
        return lines(title, stacked(interview.prompt(), language.for_speech))

    @work(group="asking")
    async def action_begin(self) -> None:
        def row(minutes: int) -> Drawing:
            return lambda language, _: Content(
                say(f"interview.length_{minutes}").inline(language, "\n")
            )

        menu = Menu(say("interview.how_long"), [(row(minutes), minutes) for minutes in LENGTHS])
        if minutes := await self.app.push_screen_wait(menu):
            app = self.app
            record = Record(
                self.problem.id, app.written_in.id, minutes, app.take_seed(), app.clock()
            )
            app.saved.mark_started()
            interviews.save_interview(app.database, record)
            await self._take_up(record)

    async def action_go_on(self) -> None:
        if not (interview := self.interview):
            return
        if any(workbench.running for workbench in self.query(Workbench)):
            self.app.tell(say("interview.wait_for_judge"))
        elif self.query(Workbench) and not interview.record.solved:
            question = Confirm(interview.stage.title, say("interview.confirm_unsolved"))
            self.app.push_screen(question, self._move_on)
        else:
            await self._move_on()

    async def _move_on(self, agreed: bool | None = True) -> None:
        if not (agreed and (interview := self.interview)):
            return
        record = interview.record
        if record.reviewing:
            interview.next_stage()
        else:
            interview.finish_speaking(self.app.written_in.id)
        if record.finished:
            interviews.finish_interview(self.app.database, record, self.app.clock())
            self._finished = [record, *self._finished[:1]]
            self.interview = None
        self._save()
        await self._enter_room()

    def action_leave_box(self) -> None:
        """Out of the text box, so that the letter keys work, and back in again."""
        if isinstance(self.screen.focused, Input):
            self.focus()
        elif self.has_focus:
            self.take_focus()

    def action_stuck(self) -> None:
        if not self.interview:
            return
        self.interview.record.stuck += 1
        stage = self.interview.script["stuck"]

        def draw(language: Language, width: int) -> Content:
            return lines(*(spoken(line, language, width) for line in stage.lines))

        self.app.push_screen(Reader(stage.title, draw))

    @work(group="asking")
    async def action_hint(self) -> None:
        if await reveal_next(self) and self.app.screen is self.screen:
            self.app.push_screen(HintDialog(self, self.action_hint))

    def watch_hints(self, hints: HintState) -> None:
        if self.interview:
            self.interview.record.hint_state = hints
            self._save()

    @work(group="asking")
    async def action_abandon(self) -> None:
        question = Confirm(say("interview.abandon"), say("interview.confirm_abandon"))
        if await self.app.push_screen_wait(question) and self.interview:
            interviews.discard_interview(self.app.database, self.interview.record)
            await self._take_up(None)

    def action_save_report(self) -> None:
        try:
            path = interviews.save_report(
                self._finished[0], self._debrief().markdown(self.language)
            )
        except OSError as error:
            self.app.tell(say("interview.not_saved", reason=error.strerror), "warning")
        else:
            self.app.tell(say("interview.saved", file=printable(str(path))))
