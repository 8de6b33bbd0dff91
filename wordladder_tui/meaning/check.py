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
from wordladder_tui.meaning.conflicts import Conflict, conflicts
from wordladder_tui.meaning.contrasts import comparisons, lost_negations
from wordladder_tui.meaning.leftovers import LONG_WORDING, reordered, traded, unexplained, unsaid
from wordladder_tui.meaning.mentions import Mention, Parsed, hear
from wordladder_tui.meaning.points import Point, Reading, point, spread
from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.meaning.words import is_chinese

NEAR_COPY = 0.65
"""With this share of a wording's concepts in order, each difference is likely to be meant."""
LONGEST_QUOTE = 60


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


class Ruling(NamedTuple):
    outcome: Outcome
    reason: Phrase


def check(claim: Claim, text: str) -> Ruling:
    if any(hear(text).is_same_as(hear(wording, exact=True)) for wording in claim.wordings):
        return Ruling(Outcome.RIGHT, say("meaning.same"))
    return _Check(claim, hear(claim.in_our_terms(text))).ruling()


def is_contradicted(claim: Claim, text: str) -> bool:
    """Whether anything in it stands where the line has something else. It may say much more."""
    weighed = _Check(claim, hear(text))
    return any(conflicts(weighed.wordings, weighed.said)) or any(weighed.differences())


@dataclass(frozen=True)
class _Check:
    claim: Claim
    said: Parsed

    def ruling(self) -> Ruling:
        right = Ruling(Outcome.RIGHT, say("meaning.same"))
        if is_chinese(self.said.text):
            return Ruling(Outcome.UNSURE, say("errors.answer_in_chinese"))
        if conflict := next(conflicts(self.wordings, self.said), None):
            said, meant = (printable(words, LONGEST_QUOTE) for words in conflict)
            return Ruling(Outcome.WRONG, say("meaning.differs", said=said, meant=meant))
        if difference := next(self.differences(), None):
            said, meant = (printable(words, LONGEST_QUOTE) for words in difference)
            return Ruling(Outcome.UNSURE, say("meaning.may_differ", said=said, meant=meant))
        found = {
            "missing": self._missing(),
            "extra": list(self._doubts()),
            "contrary": list(self._contradictions()),
        }
        doubts = [say(f"meaning.{kind}", words=_quoted(it)) for kind, it in found.items() if it]
        return Ruling(Outcome.UNSURE, Phrase.joined(doubts)) if doubts else right

    # What the line says

    @cached_property
    def wordings(self) -> list[Parsed]:
        return [hear(wording, exact=True) for wording in self.claim.wordings]

    @property
    def _model(self) -> Parsed:
        return self.wordings[0]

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
        return [*self.wordings, *forms]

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
        pairs = ((wording, _aligned(wording, self.said)) for wording in self.wordings)
        return max(pairs, key=lambda pair: pair[1].ratio())

    # Things that stand where something else should

    def differences(self) -> Iterator[Conflict]:
        for confusion, right in self.claim.wrong:
            if found := point(confusion).find_unbroken(self.said.mentions):
                yield Conflict(self.said.quote(found), right)
        for said_pair, meant_pair in product(comparisons(self.said), comparisons(self._model)):
            if said_pair.reverses(meant_pair):
                yield Conflict(self.said.quote(said_pair), self._model.quote(meant_pair))
        for wanted, found in self._readings.items():
            if not found:
                yield from self._said_instead_of(wanted)
        for meant, said in self._replaced():
            if vocabulary().alike(said.senses, meant.senses) and self._is_lost(meant):
                yield Conflict(self.said.quote([said]), self._nearest[0].quote([meant]))
        # A number out of context may count anything, so it is left to the points.
        for said in (it for it in self._foreign if not it.is_a_number):
            for meant in self._model.mentions:
                # "Only" may mean "exactly", but it may not, so it is no sure rival of "at most".
                senses = (frozenset([it]) for it in said.senses)
                opposed = all(vocabulary().opposed(it, meant.senses) for it in senses)
                if opposed and said.denied == meant.denied and not self.said.has(meant):
                    yield Conflict(self.said.quote([said]), self._model.quote([meant]))
        yield from self._flipped()

    def _said_instead_of(self, wanted: Point) -> Iterator[Conflict]:
        for reading, culprit, *_ in wanted.rivals(self.said.mentions):
            if culprit in self._used or (not culprit and self._used.issuperset(reading)):
                continue
            if not culprit and any(it.negation in self._explained_negations for it in reading):
                continue
            if culprit and len(reading) == 1 and not self._is_surplus(culprit):
                continue
            yield Conflict(self.said.quote(reading), self._in_models_words(wanted))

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

    def _flipped(self) -> Iterator[Conflict]:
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
                yield Conflict(self.said.quote(said), wording.quote(meant))

    def _is_lost(self, meant: Mention) -> bool:
        """Rather than moved to another part of the sentence."""
        return _count(meant, self.said) < _count(meant, self._nearest[0])

    def _is_surplus(self, said: Mention) -> bool:
        return _count(said, self.said) > max(_count(said, it) for it in self.wordings)

    # Reasons to be unsure

    def _missing(self) -> list[str]:
        wording, alignment = self._nearest
        lacking = unsaid(wording, self.said)
        if self._readings:
            unmade = [point for point, found in self._readings.items() if not found]
            # Far from the wording, the points are all that there is to go by.
            lacking = [meant for meant in lacking if not self._is_in_a_point(meant)]
            is_telling = any(
                meant.denied or vocabulary().is_sided(meant.senses) for meant in lacking
            )
            is_changed = alignment.ratio() >= NEAR_COPY and (len(lacking) > 1 or is_telling)
            if unmade or not is_changed:
                return [*map(self._in_models_words, unmade)]
        else:
            lacking = [] if self._may_lack(lacking) else lacking
            lacking += [
                meant
                for meant in wording.mentions
                if self.said.has(meant) and not _affirms(self.said, meant)
            ]
        return [wording.quote([meant]) for meant in lacking] if wording.mentions else [wording.text]

    def _is_in_a_point(self, meant: Mention) -> bool:
        return any(form.has(meant) for point in self._readings for form in point.forms)

    def _may_lack(self, lacking: list[Mention]) -> bool:
        known, keys = vocabulary(), hear(", ".join(self.claim.keys))
        is_minor = all(not (keys.has(meant) or known.is_sided(meant.senses)) for meant in lacking)
        is_long = len(self._nearest[0].mentions) >= LONG_WORDING
        return bool(self.claim.keys) and is_long and is_minor and len(lacking) == 1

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
        known, wording = vocabulary(), self._nearest[0]
        for said in self._foreign:
            rivals_the_line = any(known.opposed(said.senses, it.senses) for it in self._expected)
            if rivals_the_line or known.is_loud(said.senses):
                yield self.said.quote([said])
        yield from (
            self.said.quote([said]) for said in unexplained(wording, self.said, self._foreign)
        )
        if moved := reordered(wording, self.said) or traded(wording, self.said):
            yield self.said.quote(moved)
        yield from self._swapped()
        denied = [it for it in self._expected if it.denied]
        for negation in dict.fromkeys(it.negation for it in self.said.mentions if it.denied):
            covered = [it for it in self.said.mentions if it.negation == negation]
            if not any(it.means(other) for it in covered for other in denied):
                yield self.said.quote(covered)

    def _swapped(self) -> Iterator[str]:
        """Two things of a kind in each other's places, as in "from cog to hit"."""
        known, said = vocabulary(), self.said.mentions
        for wording in self.wordings:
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
    """Or denies it, as the wording does. How far a "not" reaches is left open."""
    theirs = (mention for mention in said.mentions if mention.means(wanted))
    if wanted.denied:
        return any(mention.negation is not None for mention in theirs)
    return any(wanted.negation is not None or not mention.denied for mention in theirs)


def _aligned(wording: Parsed, said: Parsed) -> SequenceMatcher[str]:
    def label(mention: Mention) -> str:
        """The same for all that can mean the same."""
        return min(next((it for it in wording.mentions if it.means(mention)), mention).senses)

    meant, heard = ([label(it) for it in text.mentions] for text in (wording, said))
    return SequenceMatcher(None, meant, heard, autojunk=False)


def _count(mention: Mention, heard: Parsed) -> int:
    return len([it for it in heard.mentions if it.means(mention)])


def _negations(heard: Parsed) -> int:
    return len({it.negation for it in heard.mentions if it.denied})


def _quoted(words: list[str]) -> Phrase:
    shown = [printable(it, LONGEST_QUOTE) for it in dict.fromkeys(words)][:4]
    return Phrase.joined((say("meaning.quoted", words=it) for it in shown), ", ", "、")
