"""Asking the learner for the next step."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.puzzle import Puzzle


class Listed(NamedTuple):
    label: Phrase
    names: Sequence[str]
    keeps_order: bool = False
    """Others are shown sorted."""


class StepQuestion(ABC):
    puzzle: Puzzle
    depth: int
    """The step, at the coarsest zoom, that answers it."""
    prompt: Phrase

    @property
    @abstractmethod
    def answer(self) -> Phrase:
        """The right one, as a sentence."""

    @property
    @abstractmethod
    def praise(self) -> Phrase: ...

    @property
    def listed(self) -> Listed | None:
        """What the learner has to see that the picture does not show."""
        return None

    @abstractmethod
    def check(self, typed: str) -> "Prediction | None":
        """None if no answer can be made out."""

    def check_sentence(self, said: str) -> "Prediction | None":
        """For an answer that may also tell how it got there."""
        return self.check(said)


class Prediction(NamedTuple):
    question: StepQuestion
    faults: list[tuple[Phrase, Phrase]]
    """Each has a label, and what it is about."""
