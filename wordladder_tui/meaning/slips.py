"""Searching for a slip of grammar: a pattern's run, word for word, with a part to quote."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.meaning.pattern import run_in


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


class Place(NamedTuple):
    words: frozenset[str]
    negated: bool
    repeats: range


class SlipPattern(NamedTuple):
    before: tuple[Place, ...]  # Nearest first.
    quoted: tuple[Place, ...]
    after: tuple[Place, ...]

    @staticmethod
    def parse(text: str, lexicon: Lexicon) -> "SlipPattern":
        before, quoted, after = (
            tuple(
                Place(lexicon.words(slot.choices), slot.is_inverted, slot.repeats)
                for slot in run_in(part)
            )
            for part in re.split(r"[\[\]]", text)
        )
        return SlipPattern(before[::-1], quoted, after)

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


def _fit(slots: Sequence[Place], words: Sequence[str], at: int, step: int) -> list[int] | None:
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
