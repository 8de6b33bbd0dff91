"""The concepts that sentences are made of, and which of them rule each other out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from snowballstemmer.english_stemmer import EnglishStemmer

from wordladder_tui.base import content
from wordladder_tui.meaning.words import Word, words_in

Senses = frozenset[str]
"""The concepts that one phrase may stand for."""

FILE = "meaning/vocabulary.toml"
FILLER, NOT, BREAK, SUBJECT = "(filler)", "not", "(break)", "(subject)"
NUMBER, FORMULA = "(number)", "(formula)"
"""Stand for every number and every formula in a group of concepts."""
_DEGREES = {"linear": 1, "quadratic": 2}
_SHORTEST_TYPO = 5


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    silent: str
    filler: str
    negation: str
    breaks: str
    subjects: str
    new_clause: str
    before_pronoun_one: str
    left_unsaid: str
    loud: str
    plain: str
    slight: str
    conflicts: tuple[str, ...]
    opposites: tuple[str, ...]
    kinds: tuple[str, ...]
    concepts: dict[str, str]
    compounds: dict[str, str]


class Entry(NamedTuple):
    length: int
    """In words."""
    parts: tuple[Senses, ...]


class Vocabulary:
    def __init__(self, file: _File) -> None:
        self.silent = frozenset(_listed(file.silent))
        self.before_pronoun_one = frozenset(_listed(file.before_pronoun_one))
        self._names = {*file.concepts, NUMBER, FORMULA}
        self.new_clause, self.left_unsaid = (
            self._named(file.new_clause),
            self._named(file.left_unsaid),
        )
        self._loud, self._plain = self._named(file.loud), self._named(file.plain)
        self._slight = self._named(file.slight)
        self._conflicts = self._pairs(file.conflicts)
        self._opposites = self._pairs(file.opposites) | self._conflicts
        self._kinds = self._pairs(file.kinds) | self._opposites

        senses: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        for name, phrases in file.concepts.items():
            for phrase in (name, *_listed(phrases)):
                senses[self._key(phrase)].add(name)
        grammar = {
            FILLER: file.filler,
            NOT: file.negation,
            BREAK: file.breaks,
            SUBJECT: file.subjects,
        }
        for name, phrases in grammar.items():
            senses.update({self._key(phrase): {name} for phrase in _listed(phrases)})
        self._phrases: dict[tuple[str, ...], tuple[Senses, ...]]
        self._phrases = {key: (frozenset(names),) for key, names in senses.items()}
        for compound, phrases in file.compounds.items():
            parts = tuple(frozenset(part.split("/")) for part in compound.split())
            self._named(",".join(_group_name(it) for part in parts for it in part - {NOT}))
            self._phrases.update({self._key(phrase): parts for phrase in _listed(phrases)})
        self._own_names = {self._key(it): (frozenset([it]),) for it in file.concepts}
        self._longest = max(map(len, self._phrases))
        self._stems = sorted({stem for key in self._phrases for stem in key})

    def stems(self, words: Iterable[Word]) -> list[str]:
        return [self._stem_meant(word.text) for word in words]

    def look_up(self, stems: Sequence[str], start: int, *, exact: bool) -> Entry | None:
        """The longest phrase that begins there. If `exact`, a concept's name means it alone."""
        for length in range(min(self._longest, len(stems) - start), 0, -1):
            key = tuple(stems[start : start + length])
            if parts := self._phrases.get(key):
                return Entry(length, self._own_names.get(key, parts) if exact else parts)
        return None

    def knows(self, senses: Senses) -> bool:
        return any(_group_name(it) in self._names for it in senses)

    def is_quantity(self, senses: Senses) -> bool:
        return all(_group_name(it) in (NUMBER, FORMULA) for it in senses)

    def is_loud(self, senses: Senses) -> bool:
        """Whether adding it to a sentence is likely to change the claim."""
        return all(_group_name(it) in self._loud for it in senses)

    def is_plain(self, senses: Senses) -> bool:
        """Whether adding it to a sentence is likely to change nothing."""
        return not senses.isdisjoint(self._plain)

    def is_sided(self, senses: Senses) -> bool:
        """Whether it has an opposite."""
        return any(side in map(_group_name, senses) for side, _ in self._opposites)

    def is_slight(self, senses: Senses) -> bool:
        """Whether a translation often adds it, or leaves it out."""
        return not senses.isdisjoint(self._slight)

    def conflict(self, one: Senses, other: Senses) -> bool:
        """Whether they are different numbers or opposite directions, in every sense."""
        return all(_paired(frozenset([sense]), other, self._conflicts) for sense in one)

    def opposed(self, one: Senses, other: Senses) -> bool:
        """Whether saying one where the other belongs is nearly always a mistake."""
        return _paired(one, other, self._opposites)

    def alike(self, one: Senses, other: Senses) -> bool:
        """Whether they are different things of one kind, so that one can be put for the other."""
        return _paired(one, other, self._kinds)

    def _key(self, phrase: str) -> tuple[str, ...]:
        return tuple(_stem(it.text) for it in words_in(phrase) if it.text not in self.silent)

    def _named(self, names: str) -> Senses:
        if unknown := set(_listed(names)) - self._names:
            raise content.ContentError(FILE, min(unknown), "no such concept")
        return frozenset(_listed(names))

    def _pairs(self, groups: Iterable[str]) -> set[tuple[str, str]]:
        return {(a, b) for group in map(self._named, groups) for a in group for b in group}

    @lru_cache(maxsize=4096)  # noqa: B019 (there is one vocabulary, and it is never freed)
    def _stem_meant(self, word: str) -> str:
        """A slip of the fingers is not a slip of meaning."""
        stem = _stem(word)
        if len(word) < _SHORTEST_TYPO or stem in self._stems or word in _english():
            return stem
        near = (it for it in self._stems if it[0] == stem[0])
        return next(iter(get_close_matches(stem, near, 1, 0.8)), stem)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(content.load(FILE, _File))


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if word == "times":
        return word
    # A stemmer keeps state as it works, so threads must not share one.
    stem: str = EnglishStemmer().stemWord(word)
    # The stemmer keeps the e of "queue", but not of "queued".
    return stem.removesuffix("e") if len(stem) > 4 else stem


def _group_name(concept: str) -> str:
    if concept.lstrip("-").isdecimal():
        return NUMBER
    return FORMULA if concept.startswith("=") else concept


def _paired(one: Senses, other: Senses, pairs: set[tuple[str, str]]) -> bool:
    return one.isdisjoint(other) and any(
        (_group_name(a), _group_name(b)) in pairs and not (_describes(a, b) or _describes(b, a))
        for a in one
        for b in other
    )


def _describes(growth: str, formula: str) -> bool:
    """O(N·L²) is linear in one size and quadratic in the other, so neither word denies it."""
    factors = formula.removeprefix("=").split()
    return formula.startswith("=") and _DEGREES.get(growth) in Counter(factors).values()


@cache
def _english() -> frozenset[str]:
    return frozenset(content.dictionary())
