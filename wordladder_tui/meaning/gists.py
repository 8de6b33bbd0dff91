"""Searching free speech for a pattern's gist: among its concepts, and loosely."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.pattern import Chain, Form, Run, forms_in, is_term
from wordladder_tui.meaning.vocabulary import BREAK, Senses, vocabulary
from wordladder_tui.meaning.words import Word, plain, words_in

CLOSE, NEAR = 2, 7
"""How many concepts may stand between two parts that a space joins, or else `..` or `+`."""
FULL_STOP_COST = 3
"""In concepts, for `+`, which alone reaches into another sentence."""
_HESITATION = re.compile(
    r",?\s*\b(?:u+h+|u+m+|erm?|hm+)\b[,.…]*|, (?:like|you know),|\.{2,}|…", re.I
)
_SENTENCE_END = re.compile(r"[.?!。\n]+|$")
_NEGATIONS = {"not", "no", "never", "without"}


class Span(NamedTuple):
    start: int
    end: int
    first: float
    last: float
    """Places among the mentions. A word that is no concept lies halfway between two."""
    negated: bool = False
    denied: bool = False
    """As for a mention: `negated` may be under a "not", and `denied` surely is."""


class Speech:
    """An answer, ready to be searched. `terms` are the gists that names in capitals stand for."""

    def __init__(self, text: str, terms: Mapping[str, str]) -> None:
        self.text, self._terms = plain(text), terms
        fluent = _HESITATION.sub(lambda it: " " * len(it[0]), self.text)
        self.mentions = hear(fluent).mentions
        known = vocabulary()
        self._words = _audible(fluent)
        self._stems = known.stems(self._words)
        self._stops = [it.end() for it in _SENTENCE_END.finditer(fluent)]
        self._breaks = [word.start for word in self._words if _ends_a_clause(word.text)]
        self._mention_ends = [it.end for it in self.mentions]
        self._found: dict[str, list[Span]] = {}

    @property
    def sentences(self) -> list[str]:
        parts = (
            self.text[a:b].strip() for a, b in zip([0, *self._stops], self._stops, strict=False)
        )
        return [it for it in parts if it]

    def quote(self, *spans: Span) -> str:
        """The whole sentences that these are in."""
        edges = [0, *self._stops]
        ranges = (range(self._sentence(it.start), self._sentence(it.end - 1) + 1) for it in spans)
        numbers = sorted({number for it in ranges for number in it})
        return " ".join(self.text[edges[it] : edges[it + 1]].strip() for it in numbers)

    def find(self, gist: str) -> list[Span]:
        """The tightest first."""
        if gist not in self._found:
            spans = {span for form in forms_in(gist) for span in self._form(form)}
            self._found[gist] = sorted(spans, key=lambda it: (it.end - it.start, it))
        return self._found[gist]

    def in_one_sentence(self, one: Span, other: Span) -> bool:
        return self._stops_between(one, other) <= 0

    def is_near(self, one: Span, other: Span) -> bool:
        one, other = sorted((one, other))
        return _gap(one, other) + FULL_STOP_COST * self._stops_between(one, other) <= NEAR

    def follows(self, one: Span, other: Span) -> bool:
        """Whether `other` comes soon after, in the same sentence."""
        return _in_order(one, other, NEAR) and self.in_one_sentence(one, other)

    def follows_closely(self, one: Span, other: Span) -> bool:
        """Whatever the punctuation."""
        return _in_order(one, other, CLOSE)

    def _continues(self, one: Span, other: Span) -> bool:
        unbroken = bisect_left(self._breaks, one.end) >= bisect_left(self._breaks, other.start)
        return unbroken and self.follows_closely(one, other)

    def _form(self, form: Form) -> list[Span]:
        if any(map(self._chain, form.absent)):
            return []
        return _joined(map(self._chain, form.needed), lambda a, b: a != b and self.is_near(a, b))

    def _chain(self, chain: Chain) -> list[Span]:
        return _joined(map(self._run, chain), self.follows)

    def _run(self, run: Run) -> list[Span]:
        def slots() -> Iterator[list[Span]]:
            is_next_to_not = is_after_not = False
            for slot in run:
                if not (is_not := slot.choices == ("not",)):
                    spans = [span for word in slot.choices for span in self._word(word)]
                    if is_next_to_not:
                        yield [span._replace(denied=False) for span in spans if span.negated]
                    else:
                        is_lenient = is_after_not or slot.may_be_denied
                        yield [span for span in spans if is_lenient or not span.denied]
                is_next_to_not, is_after_not = is_not, is_after_not or is_not

        return _joined(slots(), self._continues)

    def _word(self, word: str) -> list[Span]:
        if is_term(word):
            return self.find(self._terms[word])
        if senses := _concept(word):
            return [
                Span(it.start, it.end, it.place, it.place, it.negation is not None, it.denied)
                for it in self.mentions
                if not senses.isdisjoint(it.senses)
            ]
        wanted = _stems(word)
        return [
            self._literal(place, place + len(wanted))
            for place, stem in enumerate(self._stems)
            if stem == wanted[0] and self._stems[place : place + len(wanted)] == wanted
        ]

    def _literal(self, first: int, stop: int) -> Span:
        start, end = self._words[first].start, self._words[stop - 1].end
        place = bisect_right(self._mention_ends, start)
        inside = [it for it in self.mentions[place : place + stop - first + 1] if it.start < end]
        if any(it.text in _NEGATIONS for it in self._words[first:stop]):
            negated = denied = False
        elif inside:
            negated, denied = inside[0].negation is not None, inside[0].denied
        else:
            before = [it.text for it in self._words[max(first - 2, 0) : first]]
            negated = denied = "," not in before and not _NEGATIONS.isdisjoint(before)
        left, right = (inside[0].place, inside[-1].place) if inside else (place - 0.5, place - 0.5)
        return Span(start, end, left, right, negated, denied)

    def _sentence(self, offset: int) -> int:
        return bisect_right(self._stops, offset)

    def _stops_between(self, one: Span, other: Span) -> int:
        one, other = sorted((one, other))
        return max(self._sentence(other.start) - self._sentence(one.end - 1), 0)


def faults_in(gist: str, terms: Mapping[str, str]) -> Iterator[str]:
    for word in (word for form in forms_in(gist) for word in form.choices):
        if is_term(word):
            if word not in terms:
                yield f"{word} is not in [terms]"
        elif not _stems(word):
            yield f"{word!r} is never heard"


def _joined(parts: Iterator[list[Span]], fits: Callable[[Span, Span], bool]) -> list[Span]:
    spans = next(parts, [])
    while spans and (part := next(parts, None)) is not None:
        spans = list({_around(a, b) for a in spans for b in part if fits(a, b)})
    return spans


def _around(a: Span, b: Span) -> Span:
    return Span(
        min(a.start, b.start), max(a.end, b.end), min(a.first, b.first), max(a.last, b.last)
    )


def _gap(one: Span, other: Span) -> float:
    return other.first - one.last - 1


def _in_order(one: Span, other: Span, widest: int) -> bool:
    # One word, such as "enqueue", may hold two concepts.
    return (other.start >= one.end or other.first > one.last) and _gap(one, other) <= widest


def _audible(text: str) -> list[Word]:
    return [word for word in words_in(text) if word.text not in vocabulary().silent]


@cache
def _stems(word: str) -> list[str]:
    return vocabulary().stems(_audible(word))


@cache
def _concept(word: str) -> Senses | None:
    """If it is a concept's name, a number or a cost."""
    known, named = vocabulary(), frozenset([word])
    if known.knows(named):
        return named
    mentions = hear(word).mentions
    is_whole = len(mentions) == 1 and (mentions[0].start, mentions[0].end) == (0, len(word))
    return mentions[0].senses if is_whole and known.is_quantity(mentions[0].senses) else None


@cache
def _ends_a_clause(word: str) -> bool:
    entry = vocabulary().look_up(_stems(word), 0, exact=False)
    return word in ",;:.?!" or bool(entry and BREAK in entry.parts[0])
