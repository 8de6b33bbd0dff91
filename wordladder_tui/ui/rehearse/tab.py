"""The drill, and what it has for today."""

from collections.abc import Callable
from functools import cache, partial

from textual import on, work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.dom import DOMNode

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.drill import Drill
from wordladder_tui.practice.overview import plan_in_words, recall_title
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.practice.timer import Countdown
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.reviews import ReviewStore
from wordladder_tui.store.speech import SpeechStore
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.messages import Begin
from wordladder_tui.ui.rehearse.about_dialog import AboutDialog
from wordladder_tui.ui.rehearse.card_view import CardView
from wordladder_tui.ui.text import MUTED, bar, cell, heading, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose

BAR_WIDTH, NAME_WIDTH = 20, 28


class RehearseTab(Pane, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [
        key("enter", "start", "start_drill"),
        key("u,f2", "undo", "undo"),
        key("escape", "stop", "stop"),
    ]

    is_about_the_problem = False

    def __init__(self, problem: Problem, id: str) -> None:
        super().__init__(problem, id)
        app = self.app
        store = ReviewStore(app.database, app.slips, SpeechStore(app.database, app.clock))
        self.drill = Drill(
            store, app.clock, app.take_seed, app.listener, lambda: app.voice.can_speak
        )

    @property
    def countdown(self) -> Countdown | None:
        return self.drill.exercise.countdown if self.drill.exercise else None

    @property
    def key_owners(self) -> list[DOMNode]:
        return [self, self.query_one(CardView)]

    @property
    def was_tried(self) -> bool:
        return self.drill.was_tried

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="plan"):
            yield Prose()
        yield CardView(self.drill)

    def take_focus(self) -> None:
        if self.drill.exercise:
            self.query_one(CardView).take_focus()
        else:
            # Read only if it is painted, which it is not on the way to a task.
            self.query_one("#plan Prose", Prose).source = partial(
                _draw_plan, cache(self.drill.plan)
            )
            self.query_one("#plan").focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_drilling = self.drill.exercise is not None
        return {"undo": self.drill.can_undo, "stop": is_drilling}.get(action, not is_drilling)

    def begin(self, task: Task) -> None:
        if task.chore is Chore.ABOUT:
            self._stop()
            self._ask_about_them(task)
        else:
            self.drill.start(task)
            self._move_on()

    @work(group="asking")
    async def _ask_about_them(self, task: Task) -> None:
        app, dialog = self.app, AboutDialog()
        goes_on = await app.push_screen_wait(dialog)
        if goes_on or dialog.was_tried:
            app.keep_day(app.load_day().leave(task, was_tried=dialog.was_tried))
        app.call_later(self.run_action, "screen.show('today')")

    def action_start(self) -> None:
        self.post_message(Begin(Task(Chore.DRILL, 0)))

    def action_undo(self) -> None:
        self.drill.undo()
        self._show_drill()

    def action_stop(self) -> None:
        self.app.unless_it_loses_text(self._stop)

    def _stop(self) -> None:
        self.drill.stop()
        self._show_drill()

    @on(CardView.Changed)
    def _move_on(self) -> None:
        self._show_drill()
        if not self.drill.exercise:
            self.app.finish(self.drill.task)

    def _show_drill(self) -> None:
        self.set_class(self.drill.exercise is not None, "-drilling")
        self.query_one(CardView).show_drill()
        self.take_focus()
        self.refresh_bindings()


def _draw_plan(load: Callable[[], Plan], language: Language, width: int) -> Content:
    plan = load()
    first, *rest = plan_in_words(plan)
    rows = [
        Content.assemble(
            cell(stage.title.inline(language), NAME_WIDTH),
            (bar(recall, BAR_WIDTH).ljust(BAR_WIDTH, "·"), "$text-primary"),
            f" {recall:4.0%}  ",
            (say("rehearse.practised", seen=seen, cards=cards).short(language), MUTED),
        )
        for stage, recall, seen, cards in plan.stages
        if seen
    ]
    return paragraphs(
        lines(stacked(first, language, "bold"), *(stacked(it, language) for it in rest)),
        lines(heading(recall_title(plan), language), *rows) if rows else None,
    )
