"""Asking for the nodes of the next level."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.prediction import Prediction, StepQuestion
from wordladder_tui.problems.catalogue import problem_of

_CLAUSE_BREAK = re.compile(r"[.;!?]\s|\b(?:but|because|since|so|then|next|while)\b", re.I)
_SKIPS = re.compile(r"(?i)\b(?:not|cannot|already|visited|skip\w*|still|blocked)\b|n['’]t\b")
_LEVEL = re.compile(r"(?i)\b(?:level|layer|minute|step|round|in.?degree\D{0,15})\s*\d+")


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

    def check_sentence(self, said: str) -> Prediction | None:
        """It may name the node that was popped, those that it skips, and later levels."""
        clauses = [part for part in _CLAUSE_BREAK.split(said) if not _SKIPS.search(part)]
        named = [[*self.names_in(self.without_prose(part))] for part in clauses]
        ends = [place + 1 for place, names in enumerate(named) if {*names} & {*self.names}]
        is_new = {Fault.TOO_FAR, Fault.WAITING, Fault.NOT_FIRST}.__contains__
        new = [
            name
            for names in named[: max(ends, default=len(named))]
            for name in names
            if name in self.names or is_new(self.fault_of(name))
        ]
        return self.check(" ; ".join(new)) if new else None

    def without_prose(self, clause: str) -> str:
        return _LEVEL.sub(" ", clause)
