"""The editor and the judge together. The Code tab and the interview both use it."""

from contextlib import suppress
from dataclasses import dataclass

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.worker import Worker, get_current_worker

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.judge.compiling import CompileError
from wordladder_tui.judge.judging import Judge, referee_of
from wordladder_tui.judge.preparing import prepare
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.judge.toolchains import find_toolchain
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.listings import Listing
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.store.problems import ProblemStore
from wordladder_tui.ui.code.draft_editor import DraftEditor
from wordladder_tui.ui.code.results import draw_report
from wordladder_tui.ui.dialogs.dialog import Confirm, Menu
from wordladder_tui.ui.explorer.scenes import form_for
from wordladder_tui.ui.keys import key, rare
from wordladder_tui.ui.localized import Localized, css_beside
from wordladder_tui.ui.messages import Watch
from wordladder_tui.ui.text import MUTED, NOTICE, stacked
from wordladder_tui.ui.widgets.prose import Drawing, Prose
from wordladder_tui.ui.workers import AbandonedError


class Workbench(Vertical, Localized):
    DEFAULT_CSS = css_beside(__file__)
    BINDINGS = [
        key("escape", "cancel", "cancel_run", priority=True),
        key("ctrl+r,f5", "run(False)", "run"),
        key("ctrl+s", "run(True)", "submit"),
        key("ctrl+d,f10", "step_through", "step_through", priority=True),
        key("ctrl+g,shift+f10", "watch", "watch_case"),
        key("enter", "edit", "edit"),
    ]
    RARE_ACTIONS = [
        rare("add_case", "add_case"),
        rare("remove_case", "remove_case"),
        rare("edit_outside", "edit_outside"),
        rare("start_again", "start_again"),
    ]

    running: var[Worker[None] | None] = var(None, init=False, bindings=True)
    outcome: var[Report | Phrase | None] = var(None, init=False, bindings=True)
    """A report, or what the judge is doing, or why it cannot."""

    @dataclass
    class Judged(Message):
        report: Report
        source: str
        submitted: bool

    class HandedIn(Message):
        """And the judge cannot tell whether it is right."""

    class SteppedThrough(Message):
        pass

    def __init__(self, problem: Problem, draft_name: str = "solution") -> None:
        super().__init__()
        self._problem = problem
        self.editor = DraftEditor(problem, draft_name)
        self._own_cases: list[Puzzle] = []

    def compose(self) -> ComposeResult:
        yield self.editor
        with VerticalScroll(id="results"):
            yield Prose(self._draw_outcome)

    def on_mount(self) -> None:
        self._saved = ProblemStore(self.app.database, self._problem)
        self._load_cases()
        self.watch(self.app, "written_in", self._change_language)

    def _change_language(self, language: CodeLanguage) -> None:
        self._stop()
        self._warm_up(language)
        self.relabel()

    def relabel(self) -> None:
        own = say("code.own_cases", count=len(self._own_cases)).short(self.language)
        title = self.app.written_in.name + (f" · {own}" if self._own_cases else "")
        self.query_one("#results").border_title = Content(title)

    def _draw_outcome(self, language: Language, width: int) -> Content:
        if isinstance(self.outcome, Report):
            return draw_report(self.shown(self.outcome), language, width)
        if self.outcome:
            return stacked(self.outcome, language, NOTICE)
        return self.draw_idle(language)

    def shown(self, report: Report) -> Report:
        return report

    def draw_idle(self, language: Language) -> Content:
        problem = self._problem
        how_to = say("code.how_to" if problem.has_solver else "code.how_to_examples")
        return stacked(how_to if problem.puzzles else problem.why_unjudged, language, MUTED)

    def watch_outcome(self) -> None:
        self.query_one("#results Prose").refresh(layout=True)
        self.query_one("#results").scroll_home(animate=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "cancel": self.running is not None,
            "watch": isinstance(self.outcome, Report)
            and bool(self.outcome.failure and self._problem.has_solver),
            "add_case": bool(self._problem.signature),
            "step_through": isinstance(self.outcome, Report)
            and self.outcome.verdict is not Verdict.COMPILE_ERROR,
            "edit": not self.editor.has_focus,
            "remove_case": bool(self._own_cases),
        }
        return applies.get(action, True)

    # Judging

    @work(thread=True, exclusive=True, group="warm-up")
    def _warm_up(self, language: CodeLanguage) -> None:
        with suppress(AbandonedError, CompileError, OSError):
            try:
                prepare(find_toolchain(language), self._progress())
            except RefusalError as error:
                self.call_later(self._warn, language, error.reason)

    def _warn(self, language: CodeLanguage, reason: Phrase) -> None:
        if language == self.app.written_in:
            self.outcome = reason

    def action_run(self, submit: bool) -> None:
        self.editor.pick_up_change()
        self.outcome = say("judge.building")
        self.running = self._judge(self.editor.text, self.app.written_in, submit)

    @work(thread=True, exclusive=True, group="judge")
    def _judge(self, source: str, language: CodeLanguage, submit: bool) -> None:
        outcome: Report | Phrase
        with suppress(AbandonedError):
            try:
                judge = Judge(self._problem, language, self._progress())
                outcome = (
                    judge.submit(source) if submit else judge.run_examples(source, self._own_cases)
                )
            except RefusalError as error:
                outcome = error.reason
            self.call_later(self._finish, get_current_worker(), outcome, source, submit)

    def _progress(self) -> Progress:
        worker, last = get_current_worker(), None

        def progress(step: Phrase) -> None:
            nonlocal last
            if worker.is_cancelled:
                raise AbandonedError
            if step != last:
                last = step
                self.call_later(self._report, worker, step)

        return progress

    def _report(self, worker: Worker[None], step: Phrase) -> None:
        if worker is self.running:
            self.outcome = step

    def _finish(
        self, worker: Worker[None], outcome: Report | Phrase, source: str, submitted: bool
    ) -> None:
        if worker is not self.running:
            return
        self.running, self.outcome = None, outcome
        differs = isinstance(outcome, Report) and outcome.verdict is Verdict.DIFFERS
        if submitted and (differs or not self._problem.puzzles):
            self.post_message(self.HandedIn())
        if isinstance(outcome, Report):
            # Not if the learner has typed since: their next key would land on that line.
            if outcome.line and self.editor.text == source:
                self.call_after_refresh(self.editor.go_to_line, outcome.line)
            self.post_message(self.Judged(outcome, source, submitted))

    def _stop(self) -> None:
        if self.running:
            self.running.cancel()
        self.running = self.outcome = None

    def action_cancel(self) -> None:
        self._stop()
        self.outcome = say("code.cancelled")

    def action_watch(self) -> None:
        if isinstance(self.outcome, Report) and self.outcome.failure:
            self.post_message(Watch(self.outcome.failure.case.puzzle))

    @work(group="asking")
    async def action_step_through(self) -> None:
        from wordladder_tui.tracing.tracer import inputs_for
        from wordladder_tui.ui.code.trace_dialog import TraceDialog

        assert isinstance(self.outcome, Report)
        code = Listing(self.app.written_in, self.editor.text)
        inputs = inputs_for(self._problem, self.outcome, self._own_cases)
        self.post_message(self.SteppedThrough())
        if puzzle := await self.app.push_screen_wait(TraceDialog(code, inputs)):
            self.post_message(Watch(puzzle))

    # Editing, and the learner's own cases

    def action_edit(self) -> None:
        self.editor.focus()

    def on_editor_left(self) -> None:
        self.query_one("#results").focus()

    def action_edit_outside(self) -> None:
        self.editor.edit_outside()

    @work(group="asking")
    async def action_start_again(self) -> None:
        await self.offer_to_start_again()

    async def offer_to_start_again(self) -> bool:
        question = Confirm(say("code.start_again"), say("code.confirm"))
        if agreed := await self.app.push_screen_wait(question):
            self._stop()
            self.editor.start_again()
        return bool(agreed)

    def _load_cases(self) -> None:
        self._own_cases = self._saved.own_cases()
        self.refresh_bindings()
        self.relabel()

    @work(group="asking")
    async def action_add_case(self) -> None:
        failure = self.outcome.failure if isinstance(self.outcome, Report) else None
        like = failure.case.puzzle if failure else next(iter(self._problem.puzzles), None)
        form = form_for(self._problem, like, referee_of(self._problem).check_limits)
        if await self.app.push_screen_wait(form.saved_by(self._saved.add_case)):
            self._load_cases()

    @work(group="asking")
    async def action_remove_case(self) -> None:
        def row(puzzle: Puzzle) -> Drawing:
            return lambda *_: Content(puzzle.one_line(68))

        menu = Menu(say("code.remove_which"), [(row(it), it) for it in self._own_cases])
        if puzzle := await self.app.push_screen_wait(menu):
            self._saved.remove_case(puzzle)
            self._load_cases()
