"""The implicit graph over a word list, and the two ways to find a word's neighbours."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from wordladder_tui.search.ladder.rules import Rules

Words = dict[str, str]
"""Each word under itself, so that all who find a word share one string."""


def pattern(word: str, position: int) -> str:
    return f"{word[:position]}*{word[position + 1 :]}"


def differences(word: str, other: str) -> list[int]:
    return [position for position, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]


class WordGraph:
    def __init__(self, rules: Rules, listed: Sequence[str]) -> None:
        self.rules = rules
        self._forbidden = frozenset(listed if rules.list_forbids else ())
        if rules.list_forbids:
            listed = [word for word in rules.every_word if word not in self._forbidden]
        self.allowed: Words = dict(zip(listed, listed, strict=True))

    def forbids(self, word: str) -> bool:
        return word in self._forbidden

    def candidates(self, word: str, position: int) -> list[str]:
        """Every string that one move at this position makes, listed or not."""
        head, tail = word[:position], word[position + 1 :]
        return [head + letter + tail for letter in self.rules.moves[word[position]]]

    def by_letter_swap(self, word: str) -> Sequence[str]:
        moves, allowed, found = self.rules.moves, self.allowed, []
        for position, original in enumerate(word):
            head, tail = word[:position], word[position + 1 :]
            for letter in moves[original]:
                if (candidate := f"{head}{letter}{tail}") in allowed:
                    found.append(allowed[candidate])
        return tuple(found)

    @cached_property
    def buckets(self) -> dict[str, list[str]]:
        """Each wildcard pattern with the words that match it, in list order."""
        buckets = defaultdict(list)
        for word in self.allowed.values():
            for position in range(len(word)):
                buckets[pattern(word, position)].append(word)
        return dict(buckets)

    def by_buckets(self, word: str) -> list[str]:
        buckets, moves = self.buckets, self.rules.moves
        return [
            member
            for position, original in enumerate(word)
            for member in buckets.get(pattern(word, position), ())
            if member[position] in moves[original]
        ]
