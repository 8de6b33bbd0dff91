"""The implicit graph over a word list, and the two ways to find a word's neighbours."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from wordladder_tui.core.rules import Rules


def pattern(word: str, position: int) -> str:
    return f"{word[:position]}*{word[position + 1 :]}"


def differences(word: str, other: str) -> list[int]:
    return [position for position, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]


class WordGraph:
    def __init__(self, rules: Rules, listed: Sequence[str]) -> None:
        self.rules = rules
        self._listed = frozenset(listed)
        self._in_order = listed
        self.allowed = self._listed
        if rules.list_forbids:
            self._in_order = [word for word in rules.every_word if word not in self._listed]
            self.allowed = frozenset(self._in_order)

    def forbids(self, word: str) -> bool:
        return self.rules.list_forbids and word in self._listed

    def candidates(self, word: str, position: int) -> list[str]:
        """Every string that one move at this position makes, listed or not."""
        head, tail = word[:position], word[position + 1 :]
        return [head + letter + tail for letter in self.rules.moves[word[position]]]

    def by_letter_swap(self, word: str) -> list[str]:
        allowed, moves = self.allowed, self.rules.moves
        found = []
        for position, original in enumerate(word):
            head, tail = word[:position], word[position + 1 :]
            for letter in moves[original]:
                if (candidate := f"{head}{letter}{tail}") in allowed:
                    found.append(candidate)
        return found

    @cached_property
    def buckets(self) -> dict[str, list[str]]:
        """Each wildcard pattern with the words that match it, in list order."""
        buckets = defaultdict(list)
        for word in dict.fromkeys(self._in_order):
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
