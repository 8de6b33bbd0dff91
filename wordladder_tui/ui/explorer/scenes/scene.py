"""What the learner is looking at: a frame, and what they have selected in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from textual.content import Content
from textual.geometry import Offset, Size

from wordladder_tui.base.phrase import Language
from wordladder_tui.families.puzzle import Puzzle
from wordladder_tui.families.replay import Frame
from wordladder_tui.ui.dialogs.case_form import CaseForm
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.text import GOOD, MUTED

F = TypeVar("F", bound=Frame)
N = TypeVar("N")


class Look(NamedTuple):
    """Brackets tell the states apart without colour."""

    brackets: str
    style: str

    def around(self, name: str) -> str:
        return self.brackets[0] + name + self.brackets[1]


CURRENT = Look("[]", "bold reverse $text-warning")
QUEUED = Look("()", "$text-primary")
FINISHED = Look("  ", MUTED)
ON_PATH = Look("«»", GOOD)
SELECTED = Look("><", "bold reverse $text-accent")


@dataclass(frozen=True)
class Scene(ABC, Generic[F, N]):
    frame: F
    selected: N | None = None
    page: int = 0
    """Which answer is lit, on the last frame."""

    @abstractmethod
    def picture(self, size: Size, language: Language) -> Content: ...

    @abstractmethod
    def picked(self, size: Size, at: Offset, meta: Mapping[str, Any]) -> N | None:
        """The node under a click in the picture."""

    @abstractmethod
    def moved(self, columns: int, rows: int) -> N | None:
        """The selection after a move. The first move selects the node in focus."""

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
    def form(cls, like: Any, check: Callable[[Puzzle], object]) -> Dialog[Puzzle]:
        return CaseForm(like, check)
