"""A line with the words that carry its meaning left out."""

import re
from collections import Counter
from functools import cache
from operator import add
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.script import Line
from wordladder_tui.listening.listener import Listener
from wordladder_tui.meaning.check import LONGEST_QUOTE, Outcome
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import Reading, point
from wordladder_tui.practice.marking import Marking, checked_answer, mark

MOST_GAPS = 3
BLANK = "_____"


class Gaps(NamedTuple):
    around: list[str]
    """The text before, between and after them."""
    answers: list[str]

    @property
    def text(self) -> str:
        return BLANK.join(self.around)

    def filled(self, answers: list[str]) -> str:
        return "".join(map(add, self.around, [*answers, ""]))

    def fits(self, index: int, answer: str) -> bool:
        """Alone or in its place, where "minus" will do for the "negative" of "negative one"."""
        wanted = self.answers[index]
        tried = [*self.answers[:index], answer, *self.answers[index + 1 :]]
        return (
            answer.lower() == wanted.lower()
            or hear(answer).is_same_as(hear(wanted))
            or (
                answer != BLANK
                and hear(self.filled(tried)).is_same_as(hear(self.filled(self.answers)))
            )
        )

    def answers_in(self, typed: str) -> list[str] | None:
        """Commas part answers of several words. None if it is long enough to be the whole line."""
        words = re.findall(r"[^\s,，、]+", typed)
        if len(words) > 2 * len(self.answers) + 1:
            return None
        parts = [it.strip() for it in re.split("[,，、]", typed)]
        given = parts if len(parts) == len(self.answers) else words
        given = [it or BLANK for it in given] + [BLANK] * (len(self.answers) - len(given))
        last = len(self.answers) - 1
        return [*given[:last], " ".join(given[last:])]


class _File(Struct, forbid_unknown_fields=True):
    weak: str


async def mark_gaps(listener: Listener, line: Line, typed: str) -> Marking:
    """The filled line decides the verdict, and the reason speaks of gaps: the rest was given."""
    gaps = gaps_in(line)
    if (given := gaps.answers_in(checked_answer(typed))) is None:
        return await mark(listener, line, typed)
    marking = await mark(listener, line, gaps.filled(given))
    misses = [
        say(
            "meaning.gap_empty" if answer == BLANK else "meaning.gap_differs",
            number=number,
            said=printable(answer, LONGEST_QUOTE),
            meant=wanted,
        )
        for number, (answer, wanted) in enumerate(zip(given, gaps.answers, strict=True), 1)
        if not gaps.fits(number - 1, answer)
    ]
    if not misses:
        is_right = marking.outcome is Outcome.RIGHT
        return marking._replace(reason=say("meaning.gaps_right")) if is_right else marking
    is_wrong = marking.outcome is Outcome.WRONG or BLANK in given
    outcome = Outcome.WRONG if is_wrong else Outcome.UNSURE
    return marking._replace(outcome=outcome, reason=Phrase.joined(misses), repair=None)


def gaps_in(line: Line) -> Gaps:
    """The most telling word of each point that the line must make, or else of the whole line."""
    heard = hear(line.say or line.text.en)
    words = list(re.finditer(r"(?:-(?=\d))?\w+(?:['’-]\w+)*", heard.text)) or [
        *re.finditer(".+", heard.text)
    ]
    uses = Counter(word[0].lower() for word in words)

    def worth(word: re.Match[str]) -> tuple[bool, int]:
        """A word that stands elsewhere in the line gives itself away."""
        return uses[word[0].lower()] == 1, len(word[0])

    telling = [it for it in words if it[0].lower() not in _weak() and hear(it[0]).mentions]
    readings = filter(
        None, (point(it).find(heard.mentions) for it in line.claim.must or line.claim.keys)
    )
    groups = [[word for word in telling if _is_in(word, reading)] for reading in readings]
    best = (max(group, key=worth) for group in [*filter(None, groups)] or [telling or words])
    spans = sorted({word.span() for word in best})[:MOST_GAPS]
    edges = [0, *(edge for span in spans for edge in span), len(heard.text)]
    around = [heard.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return Gaps(around, [heard.text[start:end] for start, end in spans])


def _is_in(word: re.Match[str], reading: Reading) -> bool:
    return any(it.start < word.end() and word.start() < it.end for it in reading)


@cache
def _weak() -> frozenset[str]:
    return frozenset(content.load("script/gaps.toml", _File).weak.split())
