"""The workbench, with the problem beside it when there is room."""

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.dom import DOMNode

from wordladder_tui.base.strings import say
from wordladder_tui.practice.attempt import what_next
from wordladder_tui.practice.task import Task
from wordladder_tui.store.problems import solved_problems
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.dialogs.dialog import Confirm
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.problem.statement import Statement
from wordladder_tui.ui.widgets.pane import Pane


class CodeTab(Pane, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [key("L", "app.next_code_language", "code_language")]

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="beside", can_focus=False):
            yield Statement(self.problem)
        yield Workbench(self.problem)

    @property
    def key_owners(self) -> list[DOMNode]:
        workbench = self.query_one(Workbench)
        return [workbench, workbench.editor, self]

    def take_focus(self) -> None:
        self.query_one(Workbench).editor.focus()

    @work(group="asking")
    async def _start_from_memory(self) -> None:
        if await self.query_one(Workbench).offer_to_start_again():
            self.app.start_new_attempt()

    def begin(self, task: Task) -> None:
        if not self.app.attempt.is_under_way:
            self._start_from_memory()

    def on_text_area_changed(self) -> None:
        self.app.attempt.note_edit()

    @work(group="asking")
    async def on_workbench_handed_in(self) -> None:
        if await self.app.push_screen_wait(Confirm(say("code.done"), say("code.confirm_done"))):
            self.app.attempt.finish()

    def on_workbench_judged(self, event: Workbench.Judged) -> None:
        if self.app.attempt.note_report(event.report, submitted=event.submitted):
            self.app.tell(what_next(solved_problems(self.app.database)))
