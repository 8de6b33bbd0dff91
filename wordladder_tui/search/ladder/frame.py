"""One moment of a replay. Every question costs the same on any size of search."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from wordladder_tui.lesson.replay import Frame
from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.graph import pattern
from wordladder_tui.search.ladder.replay import LadderReplay, Level, Node
from wordladder_tui.search.strategy import Strategy


class Fate(StrEnum):
    """What becomes of a candidate."""

    NEW = "new"
    SEEN = "seen"
    UNLISTED = "unlisted"
    FORBIDDEN = "forbidden"


class Candidates(NamedTuple):
    """The words tried at one letter position, and what becomes of each."""

    position: int
    pattern: str
    outcomes: dict[str, Fate]
    emptied: bool = False
    """An earlier word has used this bucket up."""

    def having(self, outcome: Fate) -> list[str]:
        return [word for word, its in self.outcomes.items() if its is outcome]


@dataclass(frozen=True)
class LadderFrame(Frame):
    replay: LadderReplay

    @property
    def walked(self) -> int:
        return max(self.tick - self.replay.finish_tick, 0)

    @cached_property
    def current(self) -> Node | None:
        """The word whose letters are being tried."""
        return self.replay.expanding(self.tick)

    @property
    def position(self) -> int:
        return (self.tick - 1) % self.replay.word_length

    def started(self, side: Side) -> int:
        """How many of a side's levels the search has begun to fill, the first included."""
        levels = self.replay.levels[side]
        earlier = (self.tick - 1) // self.replay.word_length
        if not levels:
            return 0
        return 1 + bisect_right(
            levels, earlier, hi=len(levels) - 1, key=lambda c: c.expanded_before or 0
        )

    def newest(self, side: Side) -> Level:
        return self.replay.levels[side][self.started(side) - 1]

    def is_taken(self, node: Node) -> bool:
        taken = self.replay.taken_at(node)
        if taken is not None:
            return taken <= self.tick
        is_goal = not self.replay.two_ended and node.word == self.replay.puzzle.end
        return is_goal and self.is_finished

    def queue(self, side: Side) -> tuple[int, Iterator[str]]:
        """The length of a side's queue, and its words from the front."""
        if not self.replay.solution.layers:
            return 0, iter(())
        started = self.started(side)
        waiting = []
        for level in self.replay.levels[side][max(started - 2, 0) : started]:
            rows = range(level.size_at(self.tick))
            gone = bisect_right(rows, False, key=lambda row: not self.is_taken(Node(level, row)))
            waiting.append((level.words, rows[gone:]))
        words = chain.from_iterable(map(words.__getitem__, rows) for words, rows in waiting)
        return sum(len(rows) for _, rows in waiting), words

    def recently_visited(self, side: Side) -> Iterator[str]:
        """A side's visited words, newest first."""
        for depth in reversed(range(self.started(side))):
            level = self.replay.levels[side][depth]
            for row in reversed(range(level.size_at(self.tick))):
                yield level.words[row]

    def is_visited(self, word: str) -> bool:
        nodes = (self.replay.node(side, word) for side in Side)
        return any(node and node.found_at <= self.tick for node in nodes)

    def unvisited(self) -> tuple[int, Iterator[str]]:
        """How many allowed words neither side has reached, and those words in list order."""
        replay, allowed = self.replay, self.replay.puzzle.graph.allowed
        starts = {levels[0].words[0] for levels in replay.levels if levels}
        unlisted_starts = [word for word in starts if word not in allowed]
        count = len(allowed) + len(unlisted_starts) - replay.visited(self.tick)
        return count, (word for word in allowed if not self.is_visited(word))

    @cached_property
    def tried(self) -> list[Candidates]:
        """What each position of the current word has given so far."""
        current = self.current
        return [self._tried_at(current, p) for p in range(self.position + 1)] if current else []

    def _tried_at(self, current: Node, position: int) -> Candidates:
        replay, graph = self.replay, self.replay.puzzle.graph
        tick = self.tick - self.position + position
        key = pattern(current.word, position)
        if replay.strategy is Strategy.BUCKETS:
            tried = graph.buckets.get(key, [])
            if self._bucket_was_used(current, position, tried):
                return Candidates(position, key, {}, emptied=True)
        else:
            tried = graph.candidates(current.word, position)

        def outcome(word: str) -> Fate:
            if node := replay.node(current.level.side, word):
                return Fate.NEW if node.found_at == tick else Fate.SEEN
            return Fate.FORBIDDEN if graph.forbids(word) else Fate.UNLISTED

        return Candidates(position, key, {word: outcome(word) for word in tried})

    def _bucket_was_used(self, current: Node, position: int, members: list[str]) -> bool:
        replay = self.replay
        if replay.puzzle.rules.returns == "ladders":
            return False  # Emptying a bucket would hide a word's other parents.
        begin, now = replay.puzzle.begin, replay.taken_at(current) or 0
        if pattern(begin, position) == pattern(current.word, position):
            members = [begin, *members]
        nodes = filter(None, (replay.node(Side.BEGIN, word) for word in members))
        return any((replay.taken_at(node) or now) < now for node in nodes)
