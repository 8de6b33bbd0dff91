"""The pattern language of content/meaning/grammar.toml, which that file's header describes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

# Bounds the work at each word, which keeps a long text linear.
LONGEST_GAP = 16
_REPEATS = {"?": range(1, -1, -1), "*": range(LONGEST_GAP, -1, -1)}
_ONCE = range(1, 2)


class Lexicon(Struct, forbid_unknown_fields=True):
    classes: dict[str, str]
    irregular: dict[str, dict[str, str]]

    def words(self, terms: Sequence[str]) -> frozenset[str]:
        """The words that terms such as `queue`, `NOUN`, `VERB+s` and `-set` stand for."""
        found: set[str] = set()
        for term in terms:
            name, _, ending = term.removeprefix("-").partition("+")
            words = self.words(self.classes[name].split()) if name.isupper() else {name}
            forms = {self.inflected(word, ending) for word in words} if ending else words
            found = found - forms if term.startswith("-") else found | forms
        return frozenset(found)

    def inflected(self, word: str, ending: str) -> str:
        if word in self.irregular[ending]:
            return self.irregular[ending][word]
        if ending == "ing":
            return re.sub("(?<!e)e$", "", word) + ending
        if word.endswith(("s", "x", "ch", "sh")):
            return word + "es"
        return re.sub("(?<![aeou])y$", "ie", word) + ending


class Slot(NamedTuple):
    words: frozenset[str]
    negated: bool
    repeats: range


class Pattern(NamedTuple):
    before: tuple[Slot, ...]  # Nearest first.
    quoted: tuple[Slot, ...]
    after: tuple[Slot, ...]

    @staticmethod
    def parse(text: str, lexicon: Lexicon) -> "Pattern":
        before, quoted, after = (
            tuple(_slot(slot, lexicon) for slot in part.split())
            for part in re.split(r"[\[\]]", text)
        )
        return Pattern(before[::-1], quoted, after)

    def first_words(self) -> set[str]:
        """The words at which the quoted part can start."""
        words: set[str] = set()
        for slot in self.quoted:
            words |= slot.words
            if 0 not in slot.repeats:
                break
        return words

    def match(self, words: Sequence[str], start: int) -> list[int] | None:
        """How many words each quoted slot takes, if the quoted part fits at `start`."""
        if _fit(self.before, words, start - 1, -1) is None:
            return None
        counts = _fit(self.quoted + self.after, words, start, 1)
        return counts and counts[: len(self.quoted)]


def _slot(text: str, lexicon: Lexicon) -> Slot:
    repeats = _REPEATS.get(text[-1], _ONCE)
    terms = text.removeprefix("!").rstrip("?*").split("|")
    return Slot(lexicon.words(terms), text.startswith("!"), repeats)


def _fit(slots: Sequence[Slot], words: Sequence[str], at: int, step: int) -> list[int] | None:
    if not slots:
        return []
    members, negated, repeats = slots[0]
    run, most = 0, repeats[0]
    while (
        run < most
        and 0 <= (index := at + run * step) < len(words)
        and (words[index] in members) != negated
    ):
        run += 1
    for count in range(run, repeats[-1] - 1, -1):
        if (rest := _fit(slots[1:], words, at + count * step, step)) is not None:
            return [count, *rest]
    return None
