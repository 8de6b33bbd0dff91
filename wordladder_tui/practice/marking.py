"""Marking what the learner said for a line: its meaning first, then its grammar."""

from typing import NamedTuple

from fsrs import Rating

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.text import as_text
from wordladder_tui.lesson.script import Line
from wordladder_tui.meaning.check import Outcome, check
from wordladder_tui.meaning.grammar import GrammarNote, corrected, grammar_notes

LONGEST_ANSWER = 5000
_RATINGS = {Outcome.RIGHT: Rating.Good, Outcome.WRONG: Rating.Again}


class Marking(NamedTuple):
    said: str
    outcome: Outcome
    reason: Phrase
    grammar: list[GrammarNote]

    @property
    def suggested_rating(self) -> Rating | None:
        """None when unsure, and never Easy: only the learner knows."""
        return _RATINGS.get(self.outcome)

    @property
    def corrected(self) -> str:
        """With the slips of grammar that the rules know put right."""
        return corrected(self.said)


def mark(line: Line, text: str) -> Marking:
    said = checked_answer(text)
    return Marking(said, *check(line.claim, said), grammar_notes(said))


def checked_answer(text: str) -> str:
    if len(text) > LONGEST_ANSWER:
        raise InputError("answer_too_long", limit=f"{LONGEST_ANSWER:,}")
    if not text.strip():
        raise InputError("answer_empty")
    return " ".join(as_text(text).split())
