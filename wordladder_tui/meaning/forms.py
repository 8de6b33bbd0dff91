"""Forms: the ways to put a question or a request, such as "BEGIN + IN LIST + without END".

A point is a claim, which a "not" overturns. "Is it listed?" and "What if it isn't?" are one
question, so a form looks only at which words are there.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.meaning.words import plain, words_in

GAP = "..."
WIDEST_GAP = 4
_ABSENT = "without "
_SENTENCE_END = re.compile(r"(?<=[.?!;])\s+|(?<=[?!。\n])")

Run = tuple[frozenset[str], ...]
"""Places that follow one another, each with the stems and terms that can fill it."""


class Said(NamedTuple):
    stems: tuple[str, ...]
    starting: tuple[dict[str, int], ...]
    """For each place, the stem and the terms that start there, with their lengths."""
    present: frozenset[str]

    def find(self, run: Run) -> frozenset[int] | None:
        """The places that its first occurrence takes up."""
        if any(GAP not in choices and choices.isdisjoint(self.present) for choices in run):
            return None
        found = (it for start in range(len(self.stems)) for it in self._from(start, run))
        return next(found, None)

    def _from(self, place: int, run: Run) -> Iterator[frozenset[int]]:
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


class Form(NamedTuple):
    needed: tuple[Run, ...]
    absent: tuple[Run, ...]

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

    def forms(self, written: str) -> list[Form]:
        """`|` or a new line separates them. Raises ValueError for an unknown term."""
        return [self._form(it) for it in re.split(r"[|\n]", written) if it.strip()]

    def _form(self, written: str) -> Form:
        parts = [part.strip() for part in written.split("+")]
        return Form(
            tuple(self._run(it) for it in parts if not it.startswith(_ABSENT)),
            tuple(self._run(it.removeprefix(_ABSENT)) for it in parts if it.startswith(_ABSENT)),
        )

    def _run(self, written: str) -> Run:
        places = (
            frozenset(it for word in place.split("/") for it in self._choice(word))
            for place in written.split()
        )
        if run := tuple(filter(None, places)):
            return run
        raise ValueError(f"nothing to look for in {written!r}")

    def _choice(self, word: str) -> tuple[str, ...]:
        if word == GAP or word in self._names:
            return (word,)
        if word.isupper() and len(word) > 1:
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
