"""The implicit graph over a word list, and the two ways to find a word's neighbours."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from wordladder_tui.core.rules import Rules

# Grouping a list costs about as much as it saves on expanding a twentieth of the words.
_GROUP_AFTER = 1 / 20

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
        self._expanded = 0

    def forbids(self, word: str) -> bool:
        return word in self._forbidden

    def candidates(self, word: str, position: int) -> list[str]:
        """Every string that one move at this position makes, listed or not."""
        head, tail = word[:position], word[position + 1 :]
        return [head + letter + tail for letter in self.rules.moves[word[position]]]

    def by_letter_swap(self, word: str) -> Sequence[str]:
        self._expanded += 1
        moves, found = self.rules.moves, []
        for positions, listed in self._where_to_look(word):
            for position in positions:
                head, tail = word[:position], word[position + 1 :]
                for letter in moves[word[position]]:
                    if (candidate := f"{head}{letter}{tail}") in listed:
                        found.append(listed[candidate])
        return tuple(found)

    def _where_to_look(self, word: str) -> list[tuple[range, Words]]:
        """Positions to change, with the words among which to find what they make.

        A move leaves one half of a word alone. So a long search looks only among the words that
        share that half: few enough to stay in the processor's cache, and often none.
        """
        if self._expanded < len(self.allowed) * _GROUP_AFTER:
            return [(range(len(word)), self.allowed)]
        (by_head, by_tail), middle = self._halves, len(word) // 2
        places = [
            (range(middle), by_tail.get(word[middle:], {})),
            (range(middle, len(word)), by_head.get(word[:middle], {})),
        ]
        # A group that holds only this word has no neighbour to give.
        return [(positions, group) for positions, group in places if len(group) > (word in group)]

    @cached_property
    def _halves(self) -> tuple[Mapping[str, Words], Mapping[str, Words]]:
        by_head: dict[str, Words] = defaultdict(dict)
        by_tail: dict[str, Words] = defaultdict(dict)
        for word in self.allowed.values():
            middle = len(word) // 2
            by_head[word[:middle]][word] = by_tail[word[middle:]][word] = word
        return by_head, by_tail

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
