"""What the main screen expects of a tab."""

from textual.containers import Vertical

from wordladder_tui.lesson.problems import Problem
from wordladder_tui.ui.state import Localized


class Pane(Vertical, Localized, can_focus=True):
    """Mounted when it is first shown, and replaced when the problem changes."""

    def __init__(self, problem: Problem, id: str) -> None:
        super().__init__(id=id)
        self.problem = problem

    def take_focus(self) -> None:
        """A tab's keys work only while the focus is inside it."""
        self.focus()
