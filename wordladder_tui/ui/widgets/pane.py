"""What the main screen expects of a tab."""

from textual.containers import Vertical
from textual.dom import DOMNode

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.practice.task import Task
from wordladder_tui.practice.timer import Countdown
from wordladder_tui.problems.problem import Problem
from wordladder_tui.ui.localized import Localized


class Pane(Vertical, Localized, can_focus=True):
    """Mounted when it is first shown, and replaced when the problem changes."""

    is_about_the_problem = True

    def __init__(self, problem: Problem, id: str) -> None:
        super().__init__(id=id)
        self.problem = problem

    @property
    def key_owners(self) -> list[DOMNode]:
        """The widgets whose keys the help and the palette list."""
        return [self]

    @property
    def absent_actions(self) -> tuple[str, ...]:
        """Those that this problem never has, which the help leaves out."""
        return ()

    @property
    def countdown(self) -> Countdown | None:
        """The clock to show. The attempt's clock stands still while another is shown, or none."""
        return self.app.attempt.countdown

    @property
    def next_step(self) -> Phrase | None:
        """What "next" does here, while that is not to leave for the next task."""
        return None

    def go_on(self) -> None:
        """Take the `next_step`."""

    @property
    def was_tried(self) -> bool:
        """Whether any of the task in hand has been done."""
        return False

    def begin(self, task: Task) -> None:
        """Start one of the day's tasks that belongs to this tab."""

    def take_focus(self) -> None:
        """A tab's keys work only while the focus is inside it."""
        self.focus()
