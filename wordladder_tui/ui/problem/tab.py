"""The statement, with the hints beside it."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll

from wordladder_tui.base.strings import say
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.problem.hints import HintList, SpeaksHints
from wordladder_tui.ui.problem.statement import Statement
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose


class ProblemTab(Pane, SpeaksHints, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    BINDINGS = [
        key("G", "lesson", "lesson"),
        key("W", "screen.today", "today"),
        key("P", "screen.pick_problem", "problems"),
    ]

    def compose(self) -> ComposeResult:
        with Horizontal():
            with VerticalScroll(id="statement"):
                yield Statement(self.problem)
            with Vertical(id="side"):
                yield Prose(say("app.first_step"), id="first-step")
                yield HintList(self.app)

    def on_mount(self) -> None:
        self.watch(self.app, "hints", self._make_room_for_hints)

    def _make_room_for_hints(self) -> None:
        self.set_class(self.app.hints.shown > 0, "-hinted")

    def to_say(self) -> str:
        statement = (part.en for part in self.problem.statement)
        return super().to_say() or " ".join(statement)

    def take_focus(self) -> None:
        self.query_one("#statement").focus()

    def action_lesson(self) -> None:
        from wordladder_tui.ui.dialogs.lessons import LessonDialog

        hides = self.app.settings.hides_patterns
        self.app.push_screen(LessonDialog("" if hides else self.problem.file.pattern))
