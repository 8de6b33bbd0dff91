"""Asking the learner for the next level."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.families.puzzle import Puzzle


class Fault(StrEnum):
    MISSED = "missed"
    UNLISTED = "unlisted"
    FORBIDDEN = "forbidden"
    VISITED = "visited"
    TOO_FAR = "too_far"
    BLOCKED = "blocked"
    WAITING = "waiting"
    NOT_FIRST = "not_first"


class Listed(NamedTuple):
    label: Phrase
    names: Sequence[str]
    keeps_order: bool = False
    """Others are shown sorted."""


class LevelQuestion(ABC):
    puzzle: Puzzle
    depth: int
    """The step, by level, that answers it."""
    called: Phrase
    """Such as "Level 2"."""
    prompt: Phrase
    names: Sequence[str]
    """The right answer."""

    @property
    def listed(self) -> Listed | None:
        """What the learner has to see that the picture does not show."""
        return None

    @abstractmethod
    def names_in(self, typed: str) -> Iterable[str]: ...

    @abstractmethod
    def fault_of(self, name: str) -> Fault:
        """For a name that is not in the answer."""

    def can_read(self, typed: str) -> bool:
        """Nothing at all is an answer, but words that name no node are not."""
        return not typed.strip() or any(self.names_in(typed))

    def check(self, typed: str) -> "Prediction":
        guessed, right = dict.fromkeys(self.names_in(typed)), set(self.names)
        faults = {Fault.MISSED: [it for it in self.names if it not in guessed]}
        for name in (it for it in guessed if it not in right):
            faults.setdefault(self.fault_of(name), []).append(name)
        return Prediction(self, {fault: names for fault, names in faults.items() if names})


class Prediction(NamedTuple):
    question: LevelQuestion
    faults: dict[Fault, list[str]]
