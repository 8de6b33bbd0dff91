"""Answers read from the layers: the length, one ladder, their number, all of them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal

from wordladder_tui.search.bfs import LevelSet, Side
from wordladder_tui.search.ladder.layers import Layer, as_layers
from wordladder_tui.search.ladder.rules import Rules

Obstacle = Literal["end_unlisted", "forbidden", "unreachable"]


class Solution:
    """What one search found."""

    def __init__(
        self, rules: Rules, level_sets: Sequence[LevelSet[str]], obstacle: Obstacle | None
    ) -> None:
        self._rules = rules
        self._level_sets = level_sets
        self.obstacle = obstacle
        """Why there is no ladder, or None when there is one."""

    @cached_property
    def layers(self) -> Sequence[Layer]:
        """In the order they grew. Empty when the answer is known without a search."""
        return list(as_layers(self._level_sets))

    @property
    def length(self) -> int:
        """The words in a shortest ladder, both ends counted, or 0 when there is none."""
        if self.obstacle:
            return 0
        two_ended = len(self._level_sets) > 1 and self._level_sets[1].side is Side.END
        # Two ends both count the word where they meet.
        return len(self._level_sets) - 1 if two_ended else len(self._level_sets)

    @property
    def answer(self) -> int | list[list[str]]:
        """What the problem's function returns."""
        if self._rules.returns == "ladders":
            return list(self.ladders())
        return self.length - 1 if self._rules.returns == "moves" else self.length

    @property
    def ladder(self) -> list[str]:
        """One shortest ladder, or an empty list."""
        return next(self.ladders(), [])

    @cached_property
    def count(self) -> int:
        """The number of shortest ladders, found without listing them."""
        return sum(map(self._ladders_through, self._meeting))

    def ladders(self) -> Iterator[list[str]]:
        """Every shortest ladder, one at a time."""
        return map(self.ladder_at, range(self.count))

    def ladder_at(self, index: int) -> list[str]:
        """The ladder that `ladders` would give at this index, without making those before it."""
        begin, end = self._halves
        for word in self._meeting:
            if 0 <= index < self._ladders_through(word):
                to_begin, to_end = divmod(index, end.ways(word))
                return begin.way_back(word, to_begin)[::-1] + end.way_back(word, to_end)[1:]
            index -= self._ladders_through(word)
        raise IndexError("no such ladder")

    @property
    def _meeting(self) -> Sequence[str]:
        return () if self.obstacle else self.layers[-1].meeting

    def _ladders_through(self, word: str) -> int:
        begin, end = self._halves
        return begin.ways(word) * end.ways(word)

    @cached_property
    def _halves(self) -> list["_Half"]:
        return [
            _Half([layer.parents for layer in self.layers if layer.side is side], self._meeting)
            for side in Side
        ]


class _Half:
    """The shortest ways from the meeting words back to one end."""

    def __init__(self, layers: Sequence[Mapping[str, Sequence[str]]], meeting: Sequence[str]):
        # Dead ends are most of a search, so keep only what the meeting words descend from.
        self._parents: dict[str, Sequence[str]] = {}
        wanted = set(meeting)
        for layer in reversed(layers[1:]):
            self._parents.update({word: layer[word] for word in wanted})
            wanted = {parent for word in wanted for parent in layer[word]}
        self._ways: dict[str, int] = {}
        for word, parents in reversed(self._parents.items()):
            self._ways[word] = sum(map(self.ways, parents))

    def ways(self, word: str) -> int:
        return self._ways.get(word, 1)

    def way_back(self, word: str, index: int) -> list[str]:
        way = [word]
        while way[-1] in self._parents:
            for parent in self._parents[way[-1]]:
                if index < self.ways(parent):
                    break
                index -= self.ways(parent)
            way.append(parent)
        return way
