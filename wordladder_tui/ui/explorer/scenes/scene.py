"""What the learner is looking at: a frame, and what they have selected in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.content import Content
from textual.geometry import Offset, Size

from wordladder_tui.base.phrase import Language
from wordladder_tui.lesson.replay import Frame
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.ui.dialogs.case_form import CaseForm
from wordladder_tui.ui.dialogs.dialog import Dialog

F = TypeVar("F", bound=Frame)
N = TypeVar("N")


@dataclass(frozen=True)
class Scene(ABC, Generic[F, N]):
    frame: F
    selected: N | None = None
    page: int = 0
    """Which answer is lit, on the last frame."""

    @abstractmethod
    def picture(self, size: Size, language: Language) -> Content: ...

    def picked(self, size: Size, at: Offset, meta: Mapping[str, Any]) -> N | None:
        """The node under a click in the picture."""
        return None

    def moved(self, columns: int, rows: int) -> N | None:
        """The node that an arrow key selects."""
        return None

    @abstractmethod
    def containers(self, language: Language, width: int) -> Content:
        """Two rows."""

    @abstractmethod
    def details(self, language: Language, size: Size) -> Content:
        """What this step did, or what is selected."""

    def comparison(self) -> Dialog[None] | None:
        """Of the strategies, where there are several."""
        return None

    @classmethod
    def form(cls, problem: Problem, like: Any, check: Callable[[Puzzle], object]) -> Dialog[Puzzle]:
        return CaseForm(problem, like, check)
