"""One case, and what can be wrong with an answer to it."""

from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.puzzle import Answer, Puzzle

TINY = 40


class Case(NamedTuple):
    puzzle: Puzzle
    expected: Answer
    """UNKNOWN, where a problem has no solver to ask."""
    work: int
    """Roughly how many values a solution has to touch."""
    slow: str | None = None
    """What a time-out on this case suggests."""
    shows_growth: bool = False
    """One of two cases of one shape, of which the second is four times the size."""
    is_swept: bool = False
    """One of thousands of small ones."""


class Flaw(NamedTuple):
    note: Phrase | None = None
    """Where comparing the two answers does not show it."""
    is_sure: bool = True
    """False for a difference that may be right too."""


class Diagnosis(NamedTuple):
    id: str
    """Of two at once, both, with a plus between."""
    text: Phrase


class MistakeText(Phrase, frozen=True):
    """A known mistake, as it is told to the learner."""

    why: Phrase
    nudge: Phrase

    def told(self, **facts: object) -> Phrase:
        return Phrase.joined(part.fill(**facts) for part in (self, self.why, self.nudge))


Answered = tuple[Case, Answer]
