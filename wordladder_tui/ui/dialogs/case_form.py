"""A box for a whole case, typed or pasted, or for the path of a file that holds one."""

from collections.abc import Callable

from textual import work
from textual.app import ComposeResult
from textual.widgets import TextArea

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import explain, say
from wordladder_tui.problems.own_case import as_typed, puzzle_from
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.ui.dialogs.dialog import Form
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import TextBox


class CaseForm(Form[Puzzle]):
    DEFAULT_CSS = """
    CaseForm {
        #tip { margin-bottom: 1; color: $text-muted; }
        TextBox { height: 10; }
        #error { min-height: 1; color: $text-error; }
    }
    """

    def __init__(
        self, problem: Problem, like: Puzzle | None, check: Callable[[Puzzle], object]
    ) -> None:
        super().__init__(say("form.title"))
        self._problem, self._like, self._check = problem, like, check

    def body(self) -> ComposeResult:
        yield Prose(say("form.whole_case"), id="tip")
        yield TextBox(id="typed")
        yield Prose(id="error")

    def on_mount(self) -> None:
        box = self.query_one(TextArea)
        box.text = as_typed(self._problem, self._like)
        box.select_all()

    def action_submit(self) -> None:
        self._read(self.query_one(TextArea).text)

    @work(thread=True, exclusive=True, group="form")
    def _read(self, text: str) -> None:
        try:
            puzzle = puzzle_from(text, self._problem)
            self._check(puzzle)
        except InputError as error:
            self.call_later(self._refuse, explain(error))
        except RefusalError as error:
            self.call_later(self._refuse, error.reason)
        else:
            self.call_later(self.answer, puzzle)

    def _refuse(self, reason: Phrase) -> None:
        self.query_one("#error", Prose).source = reason
