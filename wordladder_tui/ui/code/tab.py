"""The workbench, with the problem beside it when there is room."""

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.dom import DOMNode

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.task import Task
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.dialogs.dialog import Confirm
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.problem.statement import Statement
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
        return [workbench, workbench.editor, self]

    def take_focus(self) -> None:
        self.app.attempt.countdown.begin()
        self.query_one(Workbench).editor.focus()

    @property
    def next_step(self) -> Phrase | None:
        return say("day.step_leave") if self.app.solving else None

    @work(group="asking")
    async def go_on(self) -> None:  # type: ignore[override]
        app = self.app
        if self.query_one(Workbench).running:
            app.tell(say("interview.wait_for_judge"))
        elif await app.push_screen_wait(Confirm(say("day.step_leave"), say("day.confirm_leave"))):
            day, was_tried = app.load_day(), app.attempt.is_under_way
            if task := day.open_on(self.problem):
                app.keep_day(day.leave(task, was_tried=was_tried))
            if was_tried:
                app.start_new_attempt()
            await self.run_action("screen.next")

    @work(group="asking")
    async def _start_from_memory(self, minutes: int) -> None:
        workbench = self.query_one(Workbench)
        editor = workbench.editor
        # Or the old solution could be read behind the question.
        editor.visible = False
        if editor.text == editor.blank or await workbench.offer_to_start_again():
            self.app.start_new_attempt(minutes)
        editor.visible = True
        self.take_focus()

    def begin(self, task: Task) -> None:
        if not self.app.attempt.is_under_way:
            self._start_from_memory(task.minutes)

    def on_text_area_changed(self) -> None:
        self.app.attempt.note_edit()

    @work(group="asking")
    async def on_workbench_handed_in(self) -> None:
        if await self.app.push_screen_wait(Confirm(say("code.done"), say("code.confirm_done"))):
            self.app.attempt.finish()
            self._note_solved()

    def on_workbench_judged(self, event: Workbench.Judged) -> None:
        if self.app.attempt.note_report(event.report, submitted=event.submitted):
            self._note_solved()

    def _note_solved(self) -> None:
        if task := self.app.day and self.app.day.open_on(self.problem):
            self.app.finish(task)
        else:
            self.app.load_day()
