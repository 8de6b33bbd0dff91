"""Searching a question or a request for a pattern: among its words, and to the letter.

A "not" overturns a claim. But "Is it listed?" and "What if it isn't?" are one question, so this
search looks only at which words are there.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from wordladder_tui.meaning.pattern import GAP, Chain, forms_in, is_term
from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.meaning.words import plain, words_in

WIDEST_GAP = 4
_SENTENCE_END = re.compile(r"(?<=[.?!;])\s+|(?<=[?!。\n])")

Stems = tuple[frozenset[str], ...]
"""Places that follow one another, each with the stems and terms that can fill it."""


class Said(NamedTuple):
    stems: tuple[str, ...]
    starting: tuple[dict[str, int], ...]
    """For each place, the stem and the terms that start there, with their lengths."""
    present: frozenset[str]

    def find(self, run: Stems) -> frozenset[int] | None:
        """The places that its first occurrence takes up."""
        if any(GAP not in choices and choices.isdisjoint(self.present) for choices in run):
            return None
        found = (it for start in range(len(self.stems)) for it in self._from(start, run))
        return next(found, None)

    def _from(self, place: int, run: Stems) -> Iterator[frozenset[int]]:
        if not run:
            yield frozenset()
        elif GAP in run[0]:
            for skipped in range(WIDEST_GAP + 1):
                yield from self._from(place + skipped, run[1:])
        elif place < len(self.stems):
            for name, length in self.starting[place].items():
                if name in run[0]:
                    for rest in self._from(place + length, run[1:]):
                        yield rest.union(range(place, place + length))


class Way(NamedTuple):
    """A pattern's form, in stems."""

    needed: tuple[Stems, ...]
    absent: tuple[Stems, ...]

    @property
    def weight(self) -> int:
        """The more that a form asks for, the surer a match is."""
        return sum(GAP not in choices for run in self.needed for choices in run)

    def find(self, said: Said) -> frozenset[int] | None:
        places: set[int] = set()
        for run in self.needed:
            if (found := said.find(run)) is None:
                return None
            places |= found
        return None if any(map(said.find, self.absent)) else frozenset(places)


class Terms:
    """Names, in capitals, for groups of phrases. In a text, the longest phrase wins."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._names = frozenset(phrases)
        self._terms: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        for name, listed in phrases.items():
            for phrase in filter(None, map(stems_of, listed.split(","))):
                self._terms[phrase].add(name)
        self._longest = max(map(len, self._terms))

    def read(self, text: str) -> Said:
        stems = stems_of(text)
        starting = [{stem: 1} for stem in stems]
        place = 0
        while place < len(stems):
            lengths = range(min(self._longest, len(stems) - place), 0, -1)
            length = next((n for n in lengths if stems[place : place + n] in self._terms), 1)
            names = self._terms.get(stems[place : place + length], ())
            starting[place].update(dict.fromkeys(names, length))
            place += length
        return Said(stems, tuple(starting), frozenset().union(*starting))

    def ways(self, pattern: str) -> list[Way]:
        """Raises ValueError for an unknown term."""
        return [
            Way(tuple(map(self._stems, form.needed)), tuple(map(self._stems, form.absent)))
            for form in forms_in(pattern)
        ]

    def _stems(self, chain: Chain) -> Stems:
        places: list[frozenset[str]] = []
        for run in chain:
            choices = (
                {stem for word in slot.choices for stem in self._choice(word)} for slot in run
            )
            places += [frozenset([GAP]), *map(frozenset, filter(None, choices))]
        if len(places) == len(chain):
            raise ValueError("a part has nothing to look for")
        return tuple(places[1:])

    def _choice(self, word: str) -> tuple[str, ...]:
        if word in self._names:
            return (word,)
        if is_term(word):
            raise ValueError(f"no such term: {word}")
        if len(stems := _word_stems(word)) > 1:
            raise ValueError(f"{word!r} is heard as several words")
        return stems


def stems_of(text: str) -> tuple[str, ...]:
    """Without punctuation, or words such as "the" and "is"."""
    known = vocabulary()
    words = words_in(plain(text))
    return tuple(
        known.stems(it for it in words if it.text.isalnum() and it.text not in known.silent)
    )


def sentences_in(text: str) -> list[str]:
    return [it.strip() for it in _SENTENCE_END.split(plain(text)) if it.strip()]


_word_stems = cache(stems_of)
