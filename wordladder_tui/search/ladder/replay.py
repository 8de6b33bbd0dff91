"""A ladder's search, placed in time.

Tick 0 is the seeded queue, each word taken from the queue spends one tick on each of its letters,
and one more finishes the search. A walk back through the parents may follow.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.replay import Replay, Zoom
from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.graph import differences
from wordladder_tui.search.ladder.layers import Layer, as_layer
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.solver import level_sets_of, read_solution
from wordladder_tui.search.strategy import Strategy


@dataclass(eq=False, slots=True)
class Level:
    """A `Layer` placed in time: when each of its words is found, and when it is expanded."""

    side: Side
    depth: int
    """Moves from its side's end."""
    number: int
    """What the learner calls it: the depth, plus one where the problem counts words."""
    words: list[str]
    parents: Mapping[str, Sequence[str]]
    found_at: list[int]
    expanded_before: int | None = None
    """How many words were expanded before this level's first. None if it never was."""
    expanded: int = 0

    def size_at(self, tick: int) -> int:
        return bisect_right(self.found_at, tick)


class Node(NamedTuple):
    level: Level
    row: int

    @property
    def word(self) -> str:
        return self.level.words[self.row]

    @property
    def found_at(self) -> int:
        return self.level.found_at[self.row]


class Cost(NamedTuple):
    visited: int
    lookups: int
    largest_frontier: int
    prepared: int
    """Entries put into the set or the buckets before the search starts."""


class LadderReplay(Replay):
    strategy: Strategy
    puzzle: LadderPuzzle

    def __init__(
        self, puzzle: LadderPuzzle, strategy: Strategy, watcher: Watcher | None = None
    ) -> None:
        self.puzzle = puzzle
        self.strategy = strategy
        self.two_ended = strategy is Strategy.BIDIRECTIONAL
        self.word_length = len(puzzle.begin)
        self.levels: tuple[list[Level], list[Level]] = ([], [])
        self.expanded_levels: list[Level] = []
        """The levels that were expanded, in order."""
        self.words_expanded = 0
        self._nodes: tuple[dict[str, Node], dict[str, Node]] = ({}, {})
        self._discoveries: list[int] = []

        level_sets = level_sets_of(puzzle, strategy, watcher)
        self.solution = read_solution(puzzle.graph, puzzle.begin, puzzle.end, level_sets)
        for layer in self.solution.layers or [as_layer(next(level_sets))]:
            self._add(layer)
        self._level_ends = [0, *(self._end_of(level) for level in self.expanded_levels)]
        goal = self.node(Side.BEGIN, puzzle.end)
        if goal and goal.row and not self.two_ended:
            # The code tests a word as it leaves the queue, so those ahead of the goal still grow.
            self._add(as_layer(next(level_sets), self.solution.layers[-1]), expanded=goal.row)
        self.finish_tick = self.words_expanded * self.word_length + 1 if self.solution.layers else 0
        walks_back = goal and puzzle.rules.returns == "ladders" and not self.two_ended
        self.walk = self.solution.length - 1 if walks_back and self.solution.layers else 0
        """The moves from the goal back to the start, where the answer is built that way."""
        self.last_tick = self.finish_tick + self.walk

    def _add(self, layer: Layer, expanded: int | None = None) -> None:
        levels, nodes = self.levels[layer.side], self._nodes[layer.side]
        depth = len(levels)
        level = Level(
            layer.side, depth, depth + self.puzzle.rules.first_level, [], layer.parents, []
        )
        if levels:
            source = levels[-1]
            source.expanded_before = self.words_expanded
            source.expanded = len(source.words) if expanded is None else expanded
            self.words_expanded += source.expanded
            self.expanded_levels.append(source)
        for word, parents in layer.parents.items():
            tick = self.edge_tick(nodes[parents[0]], word) if parents else 0
            if tick is None:
                break
            nodes[word] = Node(level, len(level.words))
            level.words.append(word)
            level.found_at.append(tick)
            if word not in self._nodes[layer.side.other]:
                self._discoveries.append(tick)
        levels.append(level)

    def node(self, side: Side, word: str) -> Node | None:
        return self._nodes[side].get(word)

    def parents(self, node: Node, tick: int) -> list[Node]:
        """The parents that have reached this word by now."""
        nodes = self._nodes[node.level.side]
        parents = (nodes[word] for word in node.level.parents[node.word])
        return [it for it in parents if (self.edge_tick(it, node.word) or tick + 1) <= tick]

    def first_parent(self, node: Node) -> Node | None:
        parents = node.level.parents[node.word]
        return self._nodes[node.level.side][parents[0]] if parents else None

    def way_back(self, node: Node | None) -> Iterator[Node]:
        """The word, its first parent, and so on back to its side's end."""
        while node:
            yield node
            node = self.first_parent(node)

    def children(self, node: Node) -> list[Node]:
        """The words that this one was the first to reach."""
        taken = self.taken_at(node)
        if taken is None:
            return []
        level = self.levels[node.level.side][node.level.depth + 1]
        rows = range(level.size_at(taken - 1), level.size_at(taken + self.word_length - 1))
        return [Node(level, row) for row in rows]

    def taken_at(self, node: Node) -> int | None:
        """The tick at which a word leaves the queue to be expanded."""
        if node.level.expanded_before is None or node.row >= node.level.expanded:
            return None
        return (node.level.expanded_before + node.row) * self.word_length + 1

    def edge_tick(self, parent: Node, word: str) -> int | None:
        taken = self.taken_at(parent)
        return None if taken is None else taken + differences(parent.word, word)[0]

    def expanding(self, tick: int) -> Node | None:
        if not 0 < tick < self.finish_tick:
            return None
        earlier = (tick - 1) // self.word_length
        level = self.expanded_levels[
            bisect_right(self.expanded_levels, earlier, key=lambda c: c.expanded_before or 0) - 1
        ]
        return Node(level, earlier - (level.expanded_before or 0))

    def visited(self, tick: int) -> int:
        return bisect_right(self._discoveries, tick)

    def lookups(self, tick: int) -> int:
        each = len(self.puzzle.rules.moves[self.puzzle.begin[0]])
        letters = min(tick, self.words_expanded * self.word_length)
        return letters if self.strategy is Strategy.BUCKETS else letters * each

    def cost(self) -> Cost:
        sizes = [len(level.words) for side in self.levels for level in side]
        copies = self.word_length if self.strategy is Strategy.BUCKETS else 1
        prepared = len(set(self.puzzle.words)) * copies
        return Cost(len(self._discoveries), self.lookups(self.last_tick), max(sizes), prepared)

    @property
    def answers(self) -> int:
        return self.solution.count

    def step_ends(self, zoom: Zoom) -> Sequence[int]:
        if zoom is Zoom.LEVEL and self.finish_tick:
            return self._level_ends
        return range(0, self.finish_tick, self.word_length if zoom is Zoom.NODE else 1)

    def _end_of(self, level: Level) -> int:
        return ((level.expanded_before or 0) + level.expanded) * self.word_length
