"""Things with prerequisites, and the order that the search puts them in."""

from abc import abstractmethod
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise
from random import Random
from typing import ClassVar, NamedTuple, Self

from wordladder_tui.base.watcher import Watcher
from wordladder_tui.problems.puzzle import Answer, Arguments, Puzzle
from wordladder_tui.search.bfs import search, watched
from wordladder_tui.search.limits import Limits
from wordladder_tui.search.waves import Levels

MOST_EDGES_SKETCHED = 14
Edge = tuple[int, int]
"""What comes first, and what comes after it."""


class Clue(NamedTuple):
    """Two neighbouring words of a sorted list."""

    earlier: str
    later: str
    at: int
    """Where they first differ, or the shorter one's length."""

    @property
    def letters(self) -> tuple[str, str] | None:
        is_inside = self.at < min(len(self.earlier), len(self.later))
        return (self.earlier[self.at], self.later[self.at]) if is_inside else None

    @property
    def is_impossible(self) -> bool:
        return not self.letters and len(self.earlier) > len(self.later)


class OrderPuzzle(Puzzle):
    """Its nodes are numbered from 0."""

    id: ClassVar[str]
    count: int

    @classmethod
    @abstractmethod
    def from_case(cls, case: Arguments) -> Self: ...

    @classmethod
    @abstractmethod
    def from_edges(cls, count: int, edges: Sequence[Edge], random: Random) -> Self: ...

    @classmethod
    @abstractmethod
    def read(cls, text: str) -> Self: ...

    @abstractmethod
    def each_edge(self) -> Iterable[Edge]: ...

    @abstractmethod
    def check_limits(self, limits: Limits) -> None: ...

    @abstractmethod
    def simplifications(self) -> Iterator["OrderPuzzle"]: ...

    @abstractmethod
    def name(self, node: int) -> str: ...

    @abstractmethod
    def node_named(self, value: object) -> int | None: ...

    @abstractmethod
    def answer_from(self, order: Sequence[int]) -> str | list[int]: ...

    @property
    def clues(self) -> Sequence[Clue]:
        """Where the edges have to be worked out. The last may be one that no order can meet."""
        return ()

    @property
    def is_impossible(self) -> bool:
        return bool(self.clues) and self.clues[-1].is_impossible

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(self.each_edge())

    @cached_property
    def after(self) -> Sequence[Sequence[int]]:
        # A list would point to numbers all over memory, and a large graph would wait on each.
        after = [array("i") for _ in range(self.count)]
        for first, then in self.each_edge():
            after[first].append(then)
        return after

    @cached_property
    def before(self) -> list[list[int]]:
        before: list[list[int]] = [[] for _ in range(self.count)]
        for first, then in self.edges:
            before[then].append(first)
        return before

    def levels(self, watcher: Watcher | None = None) -> Levels:
        """Kahn's algorithm: a neighbour is reached once its last prerequisite is."""
        after, waiting = self.after, [0] * self.count
        for _, then in self.each_edge():
            waiting[then] += 1

        def freed_by(node: int) -> list[int]:
            freed = []
            for then in after[node]:
                waiting[then] -= 1
                if not waiting[then]:
                    freed.append(then)
            return freed

        starts = [node for node, count in enumerate(waiting) if not count]
        if self.is_impossible:
            return []
        levels = search(starts, watched(freed_by, watcher), as_queued=True)
        return [it.found for it in levels if it.found]

    @cached_property
    def order(self) -> list[int]:
        """As a queue takes them. It leaves out a cycle, and all that waits on one."""
        return [*chain(*self.levels())]

    @property
    def reason(self) -> str | None:
        """Why there is no order."""
        if self.is_impossible:
            return "prefix"
        return "cycle" if len(self.order) < self.count else None

    @property
    def answer(self) -> Answer:
        return self.answer_from(() if self.reason else self.order)

    @cached_property
    def cycle(self) -> list[int]:
        """One of them, in the direction of its edges."""
        if self.reason != "cycle":
            return []
        done, way = set(self.order), dict[int, None]()
        node = next(it for it in range(self.count) if it not in done)
        while node not in way:
            way[node] = None
            node = next(it for it in self.before[node] if it not in done)
        ring = [*way][[*way].index(node) :][::-1]
        lowest = ring.index(min(ring))
        return ring[lowest:] + ring[:lowest]

    def ring(self, most: int = 8) -> list[str]:
        """The cycle's names, back to the first, with the middle of a long one left out."""
        names = [self.name(it) for it in (*self.cycle, *self.cycle[:1])]
        return names if len(names) <= most else [*names[: most - 3], "…", *names[-2:]]

    @property
    def problem_id(self) -> str:
        return self.id

    def sketch(self) -> list[str]:
        if max(len(self.edges), self.count) > MOST_EDGES_SKETCHED:
            return []
        rows = []
        for node, onward in enumerate(self.after):
            name = self.name(node)
            joints = ["─"] if len(onward) == 1 else ["┬", *"├" * (len(onward) - 2), "└"]
            for joint, then in zip(joints, onward, strict=False):
                start = f"{name} ─" if joint in "─┬" else " " * (len(name) + 2)
                rows.append(f"{start}{joint}▶ {self.name(then)}")
            rows += [] if onward or self.before[node] else [name]
        return rows


def clues_in(words: Sequence[str]) -> list[Clue]:
    clues = []
    for earlier, later in pairwise(words):
        differing = (
            at for at, pair in enumerate(zip(earlier, later, strict=False)) if len({*pair}) > 1
        )
        clues.append(Clue(earlier, later, next(differing, min(len(earlier), len(later)))))
        if clues[-1].is_impossible:
            break
    return clues
