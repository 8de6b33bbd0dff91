"""The title, the clock, the tabs, and the keys that work everywhere.

Tabs and dialogs are imported only after the first screen is painted, to keep the launch short.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module

from rich.cells import cell_len
from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import ContentSwitcher

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.problems import is_a_surprise
from wordladder_tui.ui.guide import TAB_FOR, Guide
from wordladder_tui.ui.keys import GivesHints, HasPalette, key, rare
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.messages import Begin, Watch
from wordladder_tui.ui.problem.hints import HintList
from wordladder_tui.ui.text import BAD, MUTED, cell, heading
from wordladder_tui.ui.voice.badge import VoiceBadge
from wordladder_tui.ui.widgets.clock import ClockFace
from wordladder_tui.ui.widgets.key_bar import KeyBar
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.tab_bar import TabBar

TAB_KEYS = {
    "today": "t",
    "problem": "p",
    "script": "s",
    "explorer": "b",
    "code": "c",
    "rehearse": "r",
    "interview": "i",
}
"""Each tab is `ui/<name>/tab.py`."""

_ON_REQUEST = (Chore.DRILL, Chore.RETELL, Chore.WHICH_PATTERN, Chore.ABOUT)


def _tab_class(name: str) -> type[Pane]:
    tab: type[Pane] = getattr(import_module(f"{__package__}.{name}.tab"), f"{name.title()}Tab")
    return tab


class NothingToWatch(Pane):
    DEFAULT_CSS = "NothingToWatch { padding: 1 2; }"

    def compose(self) -> ComposeResult:
        yield Prose(say("explorer.no_solver"))


class MainScreen(Screen[None], Localized, GivesHints, HasPalette):
    BINDINGS = [
        *(key(it, f"show('{tab}')", f"go_{tab}", show=False) for tab, it in TAB_KEYS.items()),
        key("ctrl+n", "next", "next", show=False),
        key("l", "app.next_language", "language"),
        key("slash,fullwidth_solidus", "pick_problem", "problems"),
        key("q", "app.quit", "quit"),
        key("question_mark,fullwidth_question_mark,f1", "help", "help"),
    ]
    RARE_ACTIONS = [
        rare("app.choose_code_language", "code_language"),
        rare("ask('schedule')", "schedule"),
        rare("toggle_clock", "clock"),
        rare("new_attempt", "new_attempt"),
        rare("hide_hints", "hide_hints"),
        *(rare(f"practise('{chore}')", f"practise_{chore}") for chore in _ON_REQUEST),
        rare("slips", "slips"),
        rare("ask('wait')", "wait"),
        rare("coach", "coach"),
        rare("app.toggle_dark", "theme"),
    ]

    def __init__(self, first_tab: str, opening: Watch | None = None) -> None:
        super().__init__()
        self._opening = opening
        self._guide = Guide(self._new_tab(first_tab))

    @property
    def tab(self) -> Pane:
        return self._guide.tab

    def compose(self) -> ComposeResult:
        with Horizontal(id="title-bar"):
            yield Prose(self._draw_title)
            yield VoiceBadge()
            yield ClockFace(lambda: self.tab.countdown)
        yield TabBar(TAB_KEYS, str(self.tab.id))
        with ContentSwitcher(id="panes", initial=self.tab.id):
            yield self.tab
        yield self._guide
        yield KeyBar()

    def on_mount(self) -> None:
        self._enter_tab()
        for name in ("database_trouble", "draft_trouble", "written_in"):
            self.watch(self.app, name, self.relabel, init=False)
        self.watch(self, "focused", self._keep_focus_in_tab, init=False)
        self.call_after_refresh(self._import_tabs)
        if self._opening:
            self.call_after_refresh(self.post_message, self._opening)

    def _import_tabs(self) -> None:
        """While the screen is being read. One at a time, so that keys are handled in between."""
        self.set_timer(0.02, lambda: self.app.day or self.app.load_day())
        for place, name in enumerate(TAB_KEYS):
            self.set_timer(0.1 * (place + 1), partial(_tab_class, name))
        self.set_timer(0.1 * len(TAB_KEYS), self._prepare_film)
        self.set_timer(0.1 * (len(TAB_KEYS) + 1), self._prepare_drill)

    def _prepare_film(self) -> None:
        from wordladder_tui.ui.explorer.scenes.film import prepare

        app = self.app
        preparing = partial(prepare, app.problem, app.puzzle, app.written_in)
        self.run_worker(preparing, thread=True, exit_on_error=False)

    def _prepare_drill(self) -> None:
        from wordladder_tui.store.reviews import deck_work

        self.run_worker(deck_work(self.app.database), thread=True, exit_on_error=False)

    def relabel(self) -> None:
        self.query_one("#title-bar Prose").refresh()

    def _draw_title(self, language: Language, width: int) -> Content:
        problem = self.app.problem
        if self.app.database_trouble or self.app.draft_trouble:
            warning = heading(say("store.not_saving"), language, BAD)
            return Content.assemble((problem.title.short(language), "bold"), " · ", warning)
        if not self.tab.is_about_the_problem:
            return Content.styled(self.app.title, "bold")
        if is_a_surprise(self.app.database, problem):
            return heading(say("interview.a_surprise"), language, "bold")
        title = heading(problem.title, language, "bold")
        if title.cell_length > width:
            title = cell(heading(problem.title, language.single, "bold"), width).rstrip()
        details = [self.app.written_in.name]
        if problem.file.difficulty and not self.app.settings.hides_patterns:
            details.insert(0, say(f"app.{problem.file.difficulty}").short(language))
        while title.cell_length + sum(cell_len(it) + 3 for it in details) > width and details:
            del details[0]
        return title + Content.styled("".join(f" · {it}" for it in details), MUTED)

    def _new_tab(self, name: str) -> Pane:
        if name == "explorer" and not self.app.problem.has_solver:
            return NothingToWatch(self.app.problem, id=name)
        return _tab_class(name)(self.app.problem, id=name)

    def _keep_focus_in_tab(self, focused: Widget | None) -> None:
        if focused is None and self.app.app_focus:
            self.call_later(self._refocus)

    def _refocus(self) -> None:
        if self.focused is None and self.tab.is_running:
            self.tab.take_focus()

    async def action_show(self, name: str) -> None:
        self.app.drop_notices()
        await self._show(name)

    async def _show(self, name: str) -> None:
        panes = self.query_one("#panes", ContentSwitcher)
        if not panes.query_children(f"#{name}"):
            await panes.add_content(self._new_tab(name))
        panes.current = name
        self._guide.tab = panes.get_child_by_id(name, Pane)
        self.query_one(TabBar).active = name
        self._enter_tab()

    def _enter_tab(self) -> None:
        countdown = self.app.attempt.countdown
        countdown.hold(self.tab.countdown is not countdown)
        self.query_one(ClockFace).read()
        self.relabel()
        self._guide.follow()
        self.tab.take_focus()

    def action_next(self) -> None:
        self._guide.go_on()

    async def on_watch(self, request: Watch) -> None:
        from wordladder_tui.ui.explorer.tab import ExplorerTab

        await self._show("explorer")
        for tab in self.query(ExplorerTab):
            tab.open(request.puzzle, request.strategy, request.depth)

    @work(group="asking")
    async def action_hint(self) -> None:
        from wordladder_tui.ui.dialogs.hints import reveal_next

        if not await reveal_next(self.app) or self.app.screen is not self:
            return
        if not any(it.has_room_for_latest for it in self.tab.query(HintList)):
            self.on_hint_list_code_wanted()

    def on_hint_list_next_wanted(self) -> None:
        self.action_hint()

    def on_hint_list_code_wanted(self) -> None:
        from wordladder_tui.ui.dialogs.hints import HintDialog

        self.app.push_screen(HintDialog(self.app, self.action_hint))

    def action_hide_hints(self) -> None:
        self.app.hide_hints()

    def action_toggle_clock(self) -> None:
        if countdown := self.tab.countdown:
            countdown.pause(not (countdown.paused or countdown.waiting))
            countdown.begin()
        self.query_one(ClockFace).read()

    @work(group="asking")
    async def action_new_attempt(self) -> None:
        from wordladder_tui.ui.dialogs.dialog import Confirm

        app = self.app
        if await app.push_screen_wait(Confirm(say("app.new_attempt"), say("app.confirm_attempt"))):
            app.start_new_attempt()
            self._enter_tab()

    @work(group="asking")
    async def action_pick_problem(self) -> None:
        from wordladder_tui.ui.dialogs.problem_picker import ProblemPicker

        problem = await self.app.push_screen_wait(ProblemPicker())
        self.relabel()
        self.app.load_day()
        if problem and problem != self.app.problem:
            self._leave_problem(partial(self._switch_to, problem))

    def _leave_problem(self, switch: Callable[[], Awaitable[None]]) -> None:
        # On the app's own queue, so that no key is handled while there is no tab.
        self.app.unless_it_loses_text(partial(self.app.call_later, switch))

    async def _switch_to(self, problem: Problem, tab: str = "problem") -> None:
        panes = self.query_one("#panes", ContentSwitcher)
        async with self.batch():
            panes.current = None
            await panes.remove_children()
            self.app.switch_problem(problem)
            await self.action_show(tab)
        self.set_timer(0.5, self._prepare_film)

    def on_begin(self, request: Begin) -> None:
        if request.may_drop_text:
            self.app.call_later(self._begin, request.task)
        else:
            self._leave_problem(partial(self._begin, request.task))

    async def _begin(self, task: Task) -> None:
        if task.chore is Chore.MOCK:
            from wordladder_tui.store.mocks import Mocks

            # Before its problem is opened, so that the title never shows.
            app = self.app
            Mocks(app.database, app.clock).sit(task, app.written_in, app.take_seed())
        async with self.batch():
            if task.problem and task.problem != self.app.problem:
                await self._switch_to(task.problem, TAB_FOR[task.chore])
            else:
                await self.action_show(TAB_FOR[task.chore])
            self._guide.begun = task
            self.tab.begin(task)

    def action_practise(self, chore: str) -> None:
        """Outside the plan. To ask for a problem's lines is to accept their spoilers."""
        app, task = self.app, Task(Chore(chore), 0)
        if task.chore is Chore.DRILL:
            app.change_settings(drilled_early=app.settings.drilled_early | {app.problem.id})
        self.post_message(
            Begin(task._replace(problem=app.problem) if chore == Chore.RETELL else task)
        )

    @work(group="asking")
    async def action_ask(self, setting: str) -> None:
        from wordladder_tui.ui.dialogs.settings import ask_for_schedule, ask_for_wait

        await {"schedule": ask_for_schedule, "wait": ask_for_wait}[setting](self.app)

    def action_slips(self) -> None:
        from wordladder_tui.ui.dialogs.slips import SlipsDialog

        self.app.push_screen(SlipsDialog())

    def action_coach(self) -> None:
        from wordladder_tui.ui.dialogs.coach_form import CoachForm

        self.app.push_screen(CoachForm())

    def action_help(self) -> None:
        from wordladder_tui.ui.dialogs.help import help_dialog

        self.app.push_screen(help_dialog(self.tab, self))
