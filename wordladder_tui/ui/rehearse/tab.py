"""Today's plan, and the drills that work through it."""

from textual import on, work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.dom import DOMNode

from wordladder_tui.base.strings import explain, say
from wordladder_tui.practice.budget import DEFAULT_MINUTES, parse_minutes
from wordladder_tui.practice.drill import Drill, Mode
from wordladder_tui.practice.listening_drill import ListeningDrill
from wordladder_tui.practice.retelling import Retelling
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.problems.catalogue import all_problems
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.problems import past_attempts, solved_problems
from wordladder_tui.store.reviews import ReviewStore
from wordladder_tui.store.settings import save_setting
from wordladder_tui.store.wordings import own_script
from wordladder_tui.ui.dialogs.dialog import Menu
from wordladder_tui.ui.dialogs.interview_date import ask_for_date
from wordladder_tui.ui.dialogs.prompt import Prompt
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.rehearse.about_dialog import AboutDialog
from wordladder_tui.ui.rehearse.card_view import CardView
from wordladder_tui.ui.rehearse.listening_dialog import ListeningDialog
from wordladder_tui.ui.rehearse.plan_view import ATTEMPTS_PLOTTED, plan_drawing
from wordladder_tui.ui.rehearse.retelling_dialog import RetellingDialog
from wordladder_tui.ui.rehearse.slips_dialog import SlipsDialog
from wordladder_tui.ui.rehearse.terms_dialog import TermsDialog
from wordladder_tui.ui.rehearse.which_pattern_dialog import WhichPatternDialog
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Drawing, Prose
from wordladder_tui.voice.models import VoiceError, require_voice


class RehearseTab(Pane, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [
        key("enter", "start('say')", "say_it"),
        key("y", "start('type')", "type_it"),
        key("f", "start('gap')", "fill_gap"),
        key("w", "retell", "retell"),
        key("F", "about_you", "about_you"),
        key("I", "listening_drill", "listening_drill"),
        key("J", "hard_terms", "hard_terms"),
        key("K", "which_pattern", "which_pattern"),
        key("Z", "slips", "slips", show=False),
        key("d", "set_date", "set_date"),
        key("M", "set_minutes", "set_minutes"),
        key("W", "screen.today", "today"),
        key("u,f2", "undo", "undo"),
        key("escape", "stop", "stop"),
        # A bare "hint" would promise help with the line on the card.
        key("h", "screen.reveal_hint", "coding_hint"),
    ]

    def __init__(self, problem: Problem, id: str) -> None:
        super().__init__(problem, id)
        app = self.app
        store = ReviewStore(app.database, problem, app.slips)
        self.drill = Drill(
            store, app.clock, app.take_seed, app.listener, on_start=app.saved.mark_started
        )

    @property
    def countdown(self) -> None:
        return None

    @property
    def key_owners(self) -> list[DOMNode]:
        return [self, self.query_one(CardView)]

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="plan"):
            yield Prose()
        yield CardView(self.drill)

    def take_focus(self) -> None:
        if self.drill.question:
            self.query_one(CardView).take_focus()
            return
        past = past_attempts(self.app.database, ATTEMPTS_PLOTTED)
        self.query_one("#plan Prose", Prose).source = plan_drawing(
            self.drill.plan(), past, self.app.slips.history().trends()
        )
        self.query_one("#plan").focus()

    @on(CardView.Changed)
    def _show_drill(self) -> None:
        self.set_class(self.drill.question is not None, "-drilling")
        self.query_one(CardView).show_drill()
        self.take_focus()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        drilling = self.drill.question is not None
        return {"undo": self.drill.can_undo, "stop": drilling}.get(action, not drilling)

    def begin(self, task: Task) -> None:
        if task.chore is Chore.WHICH_PATTERN:
            self.action_which_pattern()
        elif not self.drill.question:
            self.action_start(Mode.SAY)

    def action_start(self, mode: str) -> None:
        self.drill.start(Mode(mode))
        self._show_drill()

    def action_undo(self) -> None:
        self.drill.undo()
        self._show_drill()

    def action_stop(self) -> None:
        self.drill.stop()
        self._show_drill()

    def action_listening_drill(self) -> None:
        app = self.app
        try:
            require_voice()
        except VoiceError as error:
            app.tell(explain(error), "warning")
        else:
            script = own_script(app.database, self.problem, app.written_in)
            app.push_screen(
                ListeningDialog(
                    ListeningDrill(self.problem, script, app.take_seed(), app.listener, app.slips)
                )
            )

    def action_slips(self) -> None:
        self.app.push_screen(SlipsDialog(), lambda _: self.take_focus())

    def action_hard_terms(self) -> None:
        self.app.push_screen(TermsDialog())

    def action_which_pattern(self) -> None:
        self.app.push_screen(WhichPatternDialog())

    @work(group="asking")
    async def action_set_minutes(self) -> None:
        question = say("rehearse.how_many_minutes", default=DEFAULT_MINUTES)
        prompt = Prompt(say("rehearse.minutes_title"), question, parse_minutes)
        if minutes := await self.app.push_screen_wait(prompt):
            save_setting(self.app.database, "drill_minutes", minutes)
            self.take_focus()

    @work(group="asking")
    async def action_set_date(self) -> None:
        await ask_for_date(self.app)
        self.take_focus()

    @work(group="asking")
    async def action_about_you(self) -> None:
        await self.app.push_screen_wait(AboutDialog())
        self.take_focus()

    @work(group="asking")
    async def action_retell(self) -> None:
        def row(problem: Problem) -> Drawing:
            return lambda language, _: Content(problem.title.inline(language))

        app, names = self.app, solved_problems(self.app.database)
        solved = [problem for problem in all_problems() if problem.id in names]
        if not solved:
            app.tell(say("retell.none_solved"))
            return
        place = solved.index(self.problem) if self.problem in solved else 0
        menu = Menu(say("retell.which"), [(row(each), each) for each in solved], place)
        if problem := solved[0] if len(solved) == 1 else await app.push_screen_wait(menu):
            script = own_script(app.database, problem, app.written_in)
            app.push_screen(
                RetellingDialog(Retelling(problem, script, app.clock, app.listener, app.slips))
            )
