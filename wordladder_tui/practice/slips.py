"""The learner's own slips: which come back as cards, and whether they are getting rarer."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.grammar.repair import Dismissed, GrammarNote, Names, Repair, kinds, repair
from wordladder_tui.lesson.script import Line, Stage
from wordladder_tui.meaning.claim import Claim

SLIPS = "slips"
MOST_CARDS, FEWEST_FOR_A_CARD, RECENT_SLIPS = 3, 2, 60
FEWEST_SENTENCES, FEWEST_SLIPS = 20, 4
"""To tell a trend: sentences in each half of the history, and slips in all."""


class Slip(NamedTuple):
    day: str
    kind: str
    said: str
    better: str
    sentence: str
    repaired: str


class SlipLog(Protocol):
    def dismissed(self) -> Dismissed: ...
    def remember(self, text: str, names: Names = ...) -> None: ...
    def dismiss(self, notes: Iterable[GrammarNote | Slip]) -> None: ...


class Trend(NamedTuple):
    kind: str
    times: int
    rates: list[float]
    """Slips a sentence, on each day with any typing."""
    direction: str

    @property
    def title(self) -> Phrase:
        return kinds().get(self.kind, Phrase.same(self.kind))

    @property
    def verdict(self) -> Phrase:
        return say(f"slips.{self.direction}")


class SlipHistory(NamedTuple):
    slips: Sequence[Slip]
    """Oldest first."""
    sentences: dict[str, int]
    """How many were checked on each day, in order."""

    def trends(self) -> list[Trend]:
        """The most frequent first."""
        counts = Counter((slip.kind, slip.day) for slip in self.slips)
        checked, trends = [*self.sentences.values()], []
        for kind, count in Counter(slip.kind for slip in self.slips).most_common():
            daily = [counts[kind, day] for day in self.sentences]
            rates = [slips / sentences for slips, sentences in zip(daily, checked, strict=True)]
            trends.append(Trend(kind, count, rates, _direction(daily, checked)))
        return trends

    def stage(self) -> Stage:
        """A line for each sentence of the kinds most frequent of late. A kind is one card."""
        recent = self.slips[-RECENT_SLIPS:]
        common = Counter(slip.kind for slip in recent).most_common(MOST_CARDS)
        wanted = [kind for kind, count in common if count >= FEWEST_FOR_A_CARD and kind in kinds()]
        lines = (_line(slip) for kind in wanted for slip in reversed(recent) if slip.kind == kind)
        return Stage(SLIPS, say("slips.title"), say("slips.advice"), 0, tuple(lines))


async def proofread(log: SlipLog, text: str, names: Names = frozenset()) -> Repair:
    """Off the caller's thread. Its slips are remembered."""
    found = await asyncio.to_thread(repair, text, log.dismissed(), names)
    log.remember(text, names)
    return found


def _line(slip: Slip) -> Line:
    """Its cue is the sentence as it was typed."""
    text, claim = Phrase(slip.repaired, slip.sentence), Claim((slip.repaired,))
    return Line(f"slip/{slip.kind}", SLIPS, text, claim, cue=kinds()[slip.kind])


def _direction(daily: Sequence[int], checked: Sequence[int]) -> str:
    """The later half of the sentences against the earlier."""
    totals = [*accumulate(checked)]
    middle = min(range(len(totals)), key=lambda day: abs(2 * totals[day] - totals[-1])) + 1
    earlier, later = sum(checked[:middle]), sum(checked[middle:])
    if min(earlier, later) < FEWEST_SENTENCES or sum(daily) < FEWEST_SLIPS:
        return "too_early"
    was, now = sum(daily[:middle]) / earlier, sum(daily[middle:]) / later
    return "rarer" if now <= was / 2 else "commoner" if now >= was * 2 else "steady"
