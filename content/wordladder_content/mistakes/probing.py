"""What a model of a mistake is given, and the searches that several models share."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from typing import Protocol

Answer = int | list[list[str]]
Answers = Iterator[Answer | str | Callable[[object], bool] | None]
Neighbours = Callable[[str], Sequence[str]]
MayMove = Callable[[str, str], bool]

BOTH = (False, True)


class SmallCase(Protocol):
    """What a model may know of a probe."""

    begin: str
    end: str
    words: tuple[str, ...]
    allowed: Collection[str]
    alphabet: str
    ladders: list[list[str]]
    """The right ones."""
    moves: int | None
    """Their length, or None if there is no ladder."""
    orders: list[Neighbours]
    """Neighbours by letter, then in the other usual orders."""

    def candidates(self, word: str, position: int) -> list[str]:
        """Every string that one move at this position makes, listed or not."""

    def answer(self, moves: int | None) -> Answer:
        """What the problem returns for that many moves."""


Model = Callable[[SmallCase], Answers]


def distance(
    probe: SmallCase, may_move: MayMove, neighbours: Neighbours | None = None
) -> int | None:
    """The fewest moves when only some moves are made."""
    neighbours = neighbours or probe.orders[0]
    depth, queue = {probe.begin: 0}, deque([probe.begin])
    while queue:
        word = queue.popleft()
        for near in neighbours(word):
            if near not in depth and may_move(word, near):
                depth[near] = depth[word] + 1
                queue.append(near)
    return depth.get(probe.end)


def changed(word: str, near: str) -> int:
    return next(i for i in range(len(word)) if word[i] != near[i])


def apart(word: str, other: str) -> int:
    return sum(1 for a, b in zip(word, other, strict=True) if a != b)


def ways(probe: SmallCase) -> Iterator[tuple[Neighbours, frozenset[str]]]:
    """Each neighbour order, with the begin word marked or not."""
    return product(probe.orders, [frozenset(), frozenset([probe.begin])])
