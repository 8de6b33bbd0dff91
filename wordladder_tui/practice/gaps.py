"""A line with the words that carry its meaning left out."""

import re
from operator import add
from typing import NamedTuple

from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import point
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

    def answers_in(self, typed: str) -> list[str] | None:
        """Commas part answers of several words. None if it is long enough to be the whole line."""
        words = re.findall(r"[^\s,，、]+", typed)
        if len(words) > 2 * len(self.answers) + 1:
            return None
        parts = [it.strip() for it in re.split("[,，、]", typed)]
        given = parts if len(parts) == len(self.answers) else words
        given += [BLANK] * (len(self.answers) - len(given))
        last = len(self.answers) - 1
        return [*given[:last], " ".join(given[last:])]


def mark_gaps(line: Line, typed: str) -> Marking:
    """The filled line is marked, and then each gap, since the rest was given."""
    gaps = gaps_in(line)
    if (given := gaps.answers_in(checked_answer(typed))) is None:
        return mark(line, typed)
    marking = mark(line, "".join(map(add, gaps.around, [*given, ""])))
    for answer, wanted in zip(given, gaps.answers, strict=True):
        if marking.outcome is Outcome.RIGHT and not _akin(answer, wanted):
            reason = say("meaning.missing", words=say("meaning.quoted", words=wanted))
            return marking._replace(outcome=Outcome.UNSURE, reason=reason)
    return marking


def _akin(answer: str, wanted: str) -> bool:
    return answer.lower() == wanted.lower() or any(map(hear(answer).has, hear(wanted).mentions))


def gaps_in(line: Line) -> Gaps:
    """The longest word of each point that the line must make, or else the longest of all."""
    heard = hear(line.say or line.text.en)
    words = list(re.finditer(r"\w+(?:['’-]\w+)*", heard.text)) or [*re.finditer(".+", heard.text)]
    readings = filter(None, (point(it).find(heard.mentions) for it in line.claim.must))
    groups = (
        [
            word
            for word in words
            if any(it.start < word.end() and word.start() < it.end for it in reading)
        ]
        for reading in readings
    )
    longest = (
        max(group, key=lambda word: len(word[0])) for group in [*filter(None, groups)] or [words]
    )
    spans = sorted({word.span() for word in longest})[:MOST_GAPS]
    edges = [0, *(edge for span in spans for edge in span), len(heard.text)]
    around = [heard.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return Gaps(around, [heard.text[start:end] for start, end in spans])
