"""Marking what the learner said for a line: its meaning first, then its grammar."""

import asyncio
from typing import NamedTuple

from fsrs import Rating

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import as_text
from wordladder_tui.grammar.repair import Dismissed, Repair, repair
from wordladder_tui.lesson.script import Line
from wordladder_tui.listening.listener import Listener
from wordladder_tui.meaning.check import Outcome, Ruling

LONGEST_ANSWER = 5000
_RATINGS = {Outcome.RIGHT: Rating.Good, Outcome.WRONG: Rating.Again}


class Marking(NamedTuple):
    said: str
    outcome: Outcome
    reason: Phrase
    repair: Repair | None
    """None where it was not checked."""
    heard: bool = False
    """Whether `said` is the recognizer's, and so may not be what was said."""
    fluent: str | None = None
    """The coach's wording, once it has been asked for."""

    @property
    def suggested_rating(self) -> Rating | None:
        """None when unsure, and never Easy: only the learner knows."""
        may_be_misheard = self.heard and self.outcome is not Outcome.RIGHT
        return None if may_be_misheard else _RATINGS.get(self.outcome)

    @property
    def corrected(self) -> str:
        return self.fluent or (self.repair.repaired if self.repair else self.said)


async def mark(
    listener: Listener,
    line: Line,
    text: str,
    *,
    heard: bool = False,
    dismissed: Dismissed = frozenset(),
) -> Marking:
    said = checked_answer(text)
    ruling = await listener.rule_on(line.claim, said)
    found = await asyncio.to_thread(repair, said, dismissed)
    if any(line.id == f"slip/{note.kind}" for note in found.notes):
        ruling = Ruling(Outcome.WRONG, say("slips.still_there"))
    return Marking(said, *ruling, found, heard)


def checked_answer(text: str) -> str:
    if len(text) > LONGEST_ANSWER:
        raise InputError("answer_too_long", limit=f"{LONGEST_ANSWER:,}")
    if not text.strip():
        raise InputError("answer_empty")
    return " ".join(as_text(text).split())
