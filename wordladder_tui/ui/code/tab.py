"""The workbench, with the problem beside it when there is room."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.dom import DOMNode

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.problems import all_problems
from wordladder_tui.store.problems import ProblemStore
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.problem.statement import Statement
from wordladder_tui.ui.state import css_beside
from wordladder_tui.ui.widgets.pane import Pane


class CodeTab(Pane, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="beside", can_focus=False):
            yield Statement(self.problem)
        yield Workbench(self.problem)

    @property
    def key_owners(self) -> list[DOMNode]:
        workbench = self.query_one(Workbench)
        return [workbench, workbench.editor]

    def take_focus(self) -> None:
        self.query_one(Workbench).editor.focus()

    def on_text_area_changed(self) -> None:
        if not self.app.attempt.worked:
            self.app.note_work()

    def on_workbench_judged(self, event: Workbench.Judged) -> None:
        solved = event.submitted and event.report.verdict is Verdict.ACCEPTED
        self.app.note_work(solved=solved)
        if solved:
            self.app.tell(self._what_next())

    def _what_next(self) -> Phrase:
        for problem in all_problems():
            if ProblemStore(self.app.database, problem).best_seconds() is None:
                return say("code.try_next", problem=problem.title)
        return say("code.solved")
