"""Today's plan, and the drills that work through it."""

from dataclasses import replace
from datetime import date
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import var

from wordladder_tui.base.strings import say
from wordladder_tui.core.random_puzzles import Difficulty
from wordladder_tui.lesson.script import DRY_RUN, Stage, dry_run_lines, script_of
from wordladder_tui.practice.dates import parse_interview_date
from wordladder_tui.practice.deck import Card
from wordladder_tui.practice.schedule import Plan, local_day
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.store import reviews
from wordladder_tui.store.problems import past_attempts
from wordladder_tui.store.settings import save_setting
from wordladder_tui.ui.dialogs.dialog import Menu
from wordladder_tui.ui.dialogs.prompt import Prompt
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.rehearse.card_view import CardView, Drill, Question
from wordladder_tui.ui.rehearse.plan_view import ATTEMPTS_PLOTTED, draw_plan
from wordladder_tui.ui.rehearse.stage_run import StageRun
from wordladder_tui.ui.state import css_beside
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Drawing, Prose


class RehearseTab(Pane, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [
        key("enter", "start('say')", "say_it"),
        key("y", "start('type')", "type_it"),
        key("f", "start('gap')", "fill_gap"),
        key("w", "run_stage", "run_stage"),
        key("d", "set_date", "set_date"),
        key("u,f2", "undo", "undo"),
        key("escape", "stop", "stop"),
        # A bare "hint" would promise help with the line on the card.
        key("h", "screen.reveal_hint", "coding_hint"),
    ]

    drill: var[Drill | None] = var(None, init=False, bindings=True, toggle_class="-drilling")
    last: var[tuple[reviews.Receipt, Question] | None] = var(None, init=False, bindings=True)
    """The rating that can still be undone."""

    @property
    def countdown(self) -> None:
        return None

    @property
    def key_owners(self) -> list[DOMNode]:
        return [self, self.query_one(CardView)]

    def compose(self) -> ComposeResult:
        self._extras: list[Card] = []
        with VerticalScroll(id="plan"):
            yield Prose()
        yield CardView()

    def take_focus(self) -> None:
        if self.drill:
            self.query_one(CardView).take_focus()
            return
        plan, past = self._plan(), past_attempts(self.app.database, ATTEMPTS_PLOTTED)
        self.query_one("#plan Prose", Prose).source = partial(draw_plan, plan, past)
        self.query_one("#plan").focus()

    def _plan(self) -> Plan:
        """Read afresh each time, since the day may have turned, or another copy may have rated."""
        return reviews.load_plan(self.app.database, self.app.clock(), self.problem)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo":
            return self.last is not None
        return (action == "stop") == (self.drill is not None)

    def action_start(self, drill: str) -> None:
        self.app.saved.mark_started()
        plan = self._plan()
        self._extras = [] if plan.next_card() else plan.extras()
        self._ask_next(Drill(drill))

    def _ask_next(self, drill: Drill) -> None:
        plan = self._plan()
        if not (card := self._extras[0] if self._extras else plan.next_card()):
            self.action_stop()
            return
        puzzle = None
        if not card.line:
            puzzle = card.problem.random_puzzle(Difficulty.EASY, self.app.take_seed())
        self._ask(Question(card, drill, len(self._extras) + len(plan.new), len(plan.due), puzzle))

    def _ask(self, question: Question) -> None:
        self.drill = question.drill
        self.query_one(CardView).question = question

    def on_card_view_rated(self, event: CardView.Rated) -> None:
        question = self.query_one(CardView).question
        if question and self.drill:
            receipt = reviews.rate(self.app.database, event.card.id, event.rating, self.app.clock())
            self.last = (receipt, question)
            self._extras = [card for card in self._extras if card.id != event.card.id]
            self._ask_next(self.drill)

    def action_undo(self) -> None:
        if self.last:
            (receipt, question), self.last = self.last, None
            reviews.undo(self.app.database, receipt)
            self._ask(question)

    def action_stop(self) -> None:
        self.drill = None
        self.query_one(CardView).set_reactive(CardView.revealed, False)
        self.take_focus()

    @work(group="asking")
    async def action_set_date(self) -> None:
        def parse(typed: str) -> list[date | None]:
            # In a list, to tell a cleared date from a closed dialog.
            return [parse_interview_date(typed, local_day(self.app.clock()))]

        prompt = Prompt(say("rehearse.date_title"), say("rehearse.which_date"), parse)
        if answer := await self.app.push_screen_wait(prompt):
            save_setting(self.app.database, "interview_date", answer[0])
            self.take_focus()

    @work(group="asking")
    async def action_run_stage(self) -> None:
        def row(stage: Stage) -> Drawing:
            time = minutes_and_seconds(stage.seconds)
            return lambda language, _: Content(f"{time}  {stage.title.inline(language)}")

        stages = script_of(self.problem, self.app.written_in).values()
        menu = Menu(say("rehearse.which_stage"), [(row(stage), stage) for stage in stages])
        if stage := await self.app.push_screen_wait(menu):
            if stage.id == DRY_RUN:
                puzzle = self.problem.random_puzzle(Difficulty.EASY, self.app.take_seed())
                stage = replace(stage, lines=dry_run_lines(puzzle))
            self.app.push_screen(StageRun(stage, self.app.clock))
