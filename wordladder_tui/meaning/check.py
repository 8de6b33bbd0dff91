"""The verdict on one sentence. When in doubt it is "unsure"."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum
from functools import cached_property
from itertools import product
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.meaning.contrasts import comparisons, lost_negations
from wordladder_tui.meaning.mentions import Mention, Parsed, hear
from wordladder_tui.meaning.points import Point, Reading, point, spread
from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.meaning.words import is_chinese

NEAR_COPY = 0.65
"""With this share of a wording's concepts in order, each difference is likely to be meant."""
SMALL_EDIT = 0.8
"""With this share, even a word that we know nothing about is likely to change the claim."""
MOST_FOREIGN_WORDS = 2
LONGEST_QUOTE = 60


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


class Ruling(NamedTuple):
    outcome: Outcome
    reason: Phrase


class Difference(NamedTuple):
    said: str
    meant: str


def check(claim: Claim, text: str) -> Ruling:
    return _Check(claim, hear(text)).ruling()


@dataclass(frozen=True)
class _Check:
    claim: Claim
    said: Parsed

    def ruling(self) -> Ruling:
        right = Ruling(Outcome.RIGHT, say("meaning.same"))
        if any(self.said.is_same_as(wording) for wording in self._wordings):
            return right
        if is_chinese(self.said.text):
            return Ruling(Outcome.UNSURE, say("errors.answer_in_chinese"))
        if difference := next(self._differences(), None):
            said, meant = (printable(it, LONGEST_QUOTE) for it in difference)
            return Ruling(Outcome.WRONG, say("meaning.differs", said=said, meant=meant))
        found = {
            "missing": self._missing(),
            "extra": list(self._doubts()),
            "contrary": list(self._contradictions()),
        }
        doubts = [say(f"meaning.{kind}", words=_quoted(it)) for kind, it in found.items() if it]
        return Ruling(Outcome.UNSURE, Phrase.joined(doubts)) if doubts else right

    # What the line says

    @cached_property
    def _wordings(self) -> list[Parsed]:
        return [hear(wording, exact=True) for wording in self.claim.wordings]

    @property
    def _model(self) -> Parsed:
        return self._wordings[0]

    @cached_property
    def _readings(self) -> dict[Point, Reading | None]:
        return {it: it.find(self.said.mentions) for it in map(point, self.claim.must)}

    def _in_models_words(self, wanted: Point) -> str:
        """A point is written in shorthand, which is not English to learn from."""
        found = wanted.find(hear(self._model.text).mentions)
        return self._model.quote(found) if found else self._model.text

    @cached_property
    def _accepted(self) -> list[Parsed]:
        forms = [form for it in self._readings for form in it.forms]
        return [*self._wordings, *forms]

    @cached_property
    def _expected(self) -> list[Mention]:
        texts = (*map(hear, self.claim.wordings), *self._accepted)
        return [mention for heard in texts for mention in heard.mentions]

    @cached_property
    def _foreign(self) -> list[Mention]:
        expected = frozenset().union(*(it.senses for it in self._expected))
        return [
            it
            for it in self.said.mentions
            if it.senses.isdisjoint(expected) and not self._is_article(it)
        ]

    def _is_article(self, said: Mention) -> bool:
        """Chinese has "one" where English has "a"."""
        following = self.said.mentions[said.place + 1 : said.place + 2]
        is_one = self.said.text[said.start : said.end].lower() == "one"
        return is_one and any(it.clause == said.clause for it in following)

    @cached_property
    def _explained_negations(self) -> set[int]:
        """Those that a point asked for."""
        found = filter(None, self._readings.values())
        wanted = [it for it in self._expected if it.denied]
        return {
            it.negation
            for reading in found
            for it in reading
            if it.negation is not None and any(it.means(other) for other in wanted)
        }

    @cached_property
    def _used(self) -> set[Mention]:
        return {
            it for found in self._readings.values() if found and not spread(found) for it in found
        }

    @cached_property
    def _nearest(self) -> tuple[Parsed, SequenceMatcher[str]]:
        pairs = ((wording, _aligned(wording, self.said)) for wording in self._wordings)
        return max(pairs, key=lambda pair: pair[1].ratio())

    # Reasons to call it wrong

    def _differences(self) -> Iterator[Difference]:
        for confusion, right in self.claim.wrong:
            if found := point(confusion).find_unbroken(self.said.mentions):
                yield Difference(self.said.quote(found), right)
        for said_pair, meant_pair in product(comparisons(self.said), comparisons(self._model)):
            if said_pair.reverses(meant_pair):
                yield Difference(self.said.quote(said_pair), self._model.quote(meant_pair))
        for wanted, found in self._readings.items():
            if not found:
                yield from self._said_instead_of(wanted)
        for meant, said in self._replaced():
            if vocabulary().alike(said.senses, meant.senses) and self._is_lost(meant):
                yield Difference(self.said.quote([said]), self._nearest[0].quote([meant]))
        # A number out of context may count anything, so it is left to the points.
        for said in (it for it in self._foreign if not _is_number(it)):
            for meant in self._model.mentions:
                # "Only" may mean "exactly", but it may not, so it is no sure rival of "at most".
                senses = (frozenset([it]) for it in said.senses)
                opposed = all(vocabulary().opposed(it, meant.senses) for it in senses)
                if opposed and said.denied == meant.denied and not self.said.has(meant):
                    yield Difference(self.said.quote([said]), self._model.quote([meant]))
        yield from self._flipped()

    def _said_instead_of(self, wanted: Point) -> Iterator[Difference]:
        for reading, culprit, *_ in wanted.rivals(self.said.mentions):
            if culprit in self._used or (not culprit and self._used.issuperset(reading)):
                continue
            if not culprit and any(it.negation in self._explained_negations for it in reading):
                continue
            if culprit and len(reading) == 1 and not self._is_surplus(culprit):
                continue
            yield Difference(self.said.quote(reading), self._in_models_words(wanted))

    def _replaced(self) -> Iterator[tuple[Mention, Mention]]:
        """In a near copy of a wording, each concept that gave way and what took its place."""
        wording, alignment = self._nearest
        if alignment.ratio() < NEAR_COPY:
            return
        for action, start, stop, said_start, said_stop in alignment.get_opcodes():
            meant, said = wording.mentions[start:stop], self.said.mentions[said_start:said_stop]
            if action == "replace" and max(len(meant), len(said)) <= 2:
                said = tuple(it for it in said if not self._is_article(it))
                yield from ((a, b) for a in meant for b in said if a.denied == b.denied)

    def _flipped(self) -> Iterator[Difference]:
        """A near copy with a "not" put in or left out."""
        wording, alignment = self._nearest
        if alignment.ratio() < NEAR_COPY or _negations(wording) == _negations(self.said):
            return
        for start, said_start, size in alignment.get_matching_blocks():
            meant = wording.mentions[start : start + size]
            said = self.said.mentions[said_start : said_start + size]
            flips = [(a, b) for a, b in zip(meant, said, strict=True) if a.denied != b.denied]
            flips = [(a, b) for a, b in flips if b.negation not in self._explained_negations]
            if flips and size > 1 and not self._used.issuperset(b for _, b in flips):
                meant, said = zip(*flips, strict=True)
                yield Difference(self.said.quote(said), wording.quote(meant))

    def _is_lost(self, meant: Mention) -> bool:
        """Rather than moved to another part of the sentence."""
        return _count(meant, self.said) < _count(meant, self._nearest[0])

    def _is_surplus(self, said: Mention) -> bool:
        return _count(said, self.said) > max(_count(said, it) for it in self._wordings)

    # Reasons to be unsure

    def _missing(self) -> list[str]:
        if self._readings:
            return [self._in_models_words(it) for it, found in self._readings.items() if not found]
        wording, _ = self._nearest
        lacking = [it for it in wording.mentions if not _affirms(self.said, it)]
        return [wording.quote([it]) for it in lacking] if wording.mentions else [wording.text]

    def _contradictions(self) -> Iterator[str]:
        """One form of a point is enough to make it, but the others may not be gainsaid."""
        for said in lost_negations(self.said, self._accepted):
            if said not in self._used:
                yield self.said.quote([said])
        for wanted, found in self._readings.items():
            for reading, culprit, _, form in wanted.rivals(self.said.mentions) if found else ():
                denies = not culprit and not any(it.denied for it in form.mentions)
                if denies and not self._used.issuperset(it for it in reading if it.denied):
                    yield self.said.quote(reading)

    def _doubts(self) -> Iterator[str]:
        known = vocabulary()
        wording, alignment = self._nearest
        unsaid = [it for it in wording.mentions if not self.said.has(it)]
        for said in self._foreign:
            rivals_the_line = any(known.opposed(said.senses, it.senses) for it in self._expected)
            stands_in = any(known.alike(said.senses, it.senses) for it in unsaid)
            words = self.said.quote([said])
            if rivals_the_line or stands_in or known.is_loud(said.senses) or is_chinese(words):
                yield words
        kept = sum(block.size for block in alignment.get_matching_blocks())
        if alignment.ratio() >= SMALL_EDIT or kept + 1 == len(wording.mentions) == len(
            self.said.mentions
        ):
            for meant, said in self._replaced():
                if said in self._foreign and not self.said.has(meant):
                    yield self.said.quote([said])
        yield from self._swapped()
        added = [it for it in self._foreign if not known.is_quiet(it.senses)]
        if len(added) > min(MOST_FOREIGN_WORDS, len(self._model.mentions)):
            yield from (self.said.quote([it]) for it in added)
        denied = [it for it in self._expected if it.denied]
        for negation in dict.fromkeys(it.negation for it in self.said.mentions if it.denied):
            covered = [it for it in self.said.mentions if it.negation == negation]
            if not any(it.means(other) for it in covered for other in denied):
                yield self.said.quote(covered)

    def _swapped(self) -> Iterator[str]:
        """Two things of a kind in each other's places, as in "from cog to hit"."""
        known, said = vocabulary(), self.said.mentions
        for wording in self._wordings:
            if len(wording.mentions) == len(said):
                moved = [
                    (a, b) for a, b in zip(wording.mentions, said, strict=True) if not a.means(b)
                ]
                if len(moved) == 2 and moved[0][0].means(moved[1][1]):
                    one, other = (b for _, b in moved)
                    named = not (known.knows(one.senses) and known.knows(other.senses))
                    if named or known.alike(one.senses, other.senses):
                        yield self.said.quote([one, other])


def _affirms(said: Parsed, wanted: Mention) -> bool:
    return any(it.means(wanted) and it.denied == wanted.denied for it in said.mentions)


def _aligned(wording: Parsed, said: Parsed) -> SequenceMatcher[str]:
    def label(mention: Mention) -> str:
        """The same for all that can mean the same."""
        return min(next((it for it in wording.mentions if it.means(mention)), mention).senses)

    meant, heard = ([label(it) for it in text.mentions] for text in (wording, said))
    return SequenceMatcher(None, meant, heard, autojunk=False)


def _is_number(mention: Mention) -> bool:
    return all(it.isdecimal() for it in mention.senses)


def _count(mention: Mention, heard: Parsed) -> int:
    return len([it for it in heard.mentions if it.means(mention)])


def _negations(heard: Parsed) -> int:
    return len({it.negation for it in heard.mentions if it.denied})


def _quoted(words: list[str]) -> Phrase:
    shown = [printable(it, LONGEST_QUOTE) for it in dict.fromkeys(words)][:4]
    return Phrase.joined((say("meaning.quoted", words=it) for it in shown), ", ", "、")
