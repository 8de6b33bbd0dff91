"""The statement, with the hints beside it."""

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.task import Task
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.problem.hints import HintList, SpeaksHints
from wordladder_tui.ui.problem.statement import Statement
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose


class ProblemTab(Pane, SpeaksHints, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    BINDINGS = [key("k", "lesson", "lesson")]

    def compose(self) -> ComposeResult:
        with Horizontal():
            with VerticalScroll(id="statement"):
                yield Statement(self.problem)
            with Vertical(id="side"):
                yield Prose(id="first-step")
                yield HintList(self.app)

    def on_mount(self) -> None:
        self.watch(self.app, "hints", self._make_room_for_hints)
        self.watch(self.app, "day", self._tell_first_step)

    def _tell_first_step(self) -> None:
        # The day is loaded after the first paint, and a first launch opens on its first task.
        leads_to_code = self.app.solving or not self.app.day
        step = "app.first_step" if self.problem.has_solver else "app.first_step_alone"
        self.query_one("#first-step", Prose).source = say(
            step, key="ctrl+n" if leads_to_code else "c"
        )

    def _make_room_for_hints(self) -> None:
        self.set_class(self.app.hints.shown > 0, "-hinted")

    @property
    def next_step(self) -> Phrase | None:
        return say("day.step_code") if self.app.solving else None

    def begin(self, task: Task) -> None:
        self.app.attempt.countdown.begin()

    @work(group="asking")
    async def go_on(self) -> None:  # type: ignore[override]
        from wordladder_tui.ui.dialogs.settings import ask_for_code_language

        if self.app.is_first_time_asking("code_language"):
            await ask_for_code_language(self.app)
        self.app.call_later(self.run_action, "screen.show('code')")

    def to_say(self) -> str:
        statement = (part.en for part in self.problem.statement)
        return super().to_say() or " ".join(statement)

    def take_focus(self) -> None:
        self.query_one("#statement").focus()

    def action_lesson(self) -> None:
        from wordladder_tui.ui.dialogs.lessons import LessonDialog

        hides = self.app.settings.hides_patterns
        self.app.push_screen(LessonDialog("" if hides else self.problem.file.pattern))
