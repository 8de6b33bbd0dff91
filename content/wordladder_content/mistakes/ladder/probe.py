"""A small ladder, and the parts of a solution that a mistake can replace."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

Neighbours = Callable[[str], Sequence[str]]
MayMove = Callable[[str, str], bool]
Ladders = list[list[str]]


def shortest_ladders(probe: "LadderProbe") -> Ladders:
    ladders, seen = [[probe.begin]], {probe.begin}
    while ladders and not any(it[-1] == probe.end for it in ladders):
        ladders = [[*it, near] for it in ladders for near in probe.orders[0](it[-1])]
        ladders = [it for it in ladders if it[-1] not in seen]
        seen.update(it[-1] for it in ladders)
    return [it for it in ladders if it[-1] == probe.end]


def fewest_moves(probe: "LadderProbe") -> int | None:
    level, seen, moves = {probe.begin}, {probe.begin}, 0
    while level and probe.end not in level:
        level = {near for word in level for near in probe.orders[0](word)} - seen
        seen |= level
        moves += 1
    return moves if level else None


@dataclass(frozen=True)
class LadderProbe:
    begin: str
    end: str
    words: tuple[str, ...]
    allowed: Collection[str]
    alphabet: str
    candidates: Neighbours
    """Every string that one move makes, listed or not."""
    orders: Sequence[Neighbours]
    """Neighbours by letter, then in the other usual orders."""
    gives_up: bool
    """Whether a check before the search says that there is no path."""
    first_level: int
    counts: Callable[[int], int] = int
    """What is made of the number of moves."""
    no_path: Callable[[object], bool] | None = None
    """Whether an answer is the one given for no path, if that is not the right one."""
    search: Callable[["LadderProbe"], int | None] = fewest_moves

    def fits(self, answer: object) -> bool:
        moves = None if self.gives_up else self.search(self)
        if moves is not None:
            return answer == self.counts(moves) + self.first_level
        return self.no_path(answer) if self.no_path else answer == self.first_level - 1

    def moving(self, neighbours: Neighbours) -> "LadderProbe":
        return replace(self, orders=[cache(neighbours)] * len(self.orders))

    def only(self, may_move: MayMove) -> "LadderProbe":
        def limited(order: Neighbours) -> Neighbours:
            return cache(lambda word: [it for it in order(word) if may_move(word, it)])

        return replace(self, orders=[limited(it) for it in self.orders])


@dataclass(frozen=True)
class EveryLadderProbe(LadderProbe):
    undo: Callable[[Any], Ladders] = list
    """Puts right how the ladders are written."""
    agree: Callable[[Ladders, Ladders], bool] = lambda got, right: sorted(got) == sorted(right)

    def fits(self, answer: object) -> bool:
        if not isinstance(answer, list) or not all(map(_is_words, answer)):
            return False
        return self.agree(self.undo(answer), [] if self.gives_up else shortest_ladders(self))


Probes = Iterator[LadderProbe]


def changed(word: str, near: str) -> int:
    return next((at for at, letter in enumerate(word) if letter != near[at]), -1)


def apart(word: str, other: str) -> int:
    return sum(1 for a, b in zip(word, other, strict=True) if a != b)


@cache
def turned(word: str, becomes: tuple[tuple[int, int], ...]) -> list[str]:
    """A lock's combinations one move on, given what each digit becomes."""
    places = ((at, to) for at, digit in enumerate(word) for to in becomes[int(digit)])
    return [f"{word[:at]}{to}{word[at + 1 :]}" for at, to in places]


def _is_words(ladder: object) -> bool:
    return isinstance(ladder, list) and all(isinstance(it, str) for it in ladder)
