"""Asking for the nodes of the next level."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.prediction import Prediction, StepQuestion
from wordladder_tui.problems.catalogue import problem_of


class Fault(StrEnum):
    MISSED = "missed"
    UNLISTED = "unlisted"
    FORBIDDEN = "forbidden"
    VISITED = "visited"
    TOO_FAR = "too_far"
    BLOCKED = "blocked"
    WAITING = "waiting"
    NOT_FIRST = "not_first"


class LevelQuestion(StepQuestion):
    called: Phrase
    """Such as "Level 2"."""
    names: Sequence[str]
    """The right answer."""

    @property
    def answer(self) -> Phrase:
        return say("explorer.level_is", called=self.called, words=series(self.names or ["-"]))

    @property
    def praise(self) -> Phrase:
        return say("explorer.right", called=self.called)

    @abstractmethod
    def names_in(self, typed: str) -> Iterable[str]: ...

    @abstractmethod
    def fault_of(self, name: str) -> Fault:
        """For a name that is not in the answer."""

    def faults_in(self, typed: str) -> dict[Fault, list[str]]:
        guessed, right = dict.fromkeys(self.names_in(typed)), set(self.names)
        faults = {Fault.MISSED: [name for name in self.names if name not in guessed]}
        for name in (name for name in guessed if name not in right):
            faults.setdefault(self.fault_of(name), []).append(name)
        return {fault: names for fault, names in faults.items() if names}

    def check(self, typed: str) -> Prediction | None:
        """Nothing at all is an answer, but words that name no node are not."""
        if typed.strip() and not any(self.names_in(typed)):
            return None
        problem = problem_of(self.puzzle)
        faults = [
            (problem.say(f"explorer.fault_{fault}"), series([printable(n, 12) for n in names]))
            for fault, names in self.faults_in(typed).items()
        ]
        return Prediction(self, faults)
