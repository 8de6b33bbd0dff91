"""A finished search, indexed so that any moment of it can be read at once.

Time is counted in ticks. Tick 0 is the seeded queue, each word taken from the queue spends one
tick on each of its letters, and one more finishes the search. A walk back through the parents may
follow. Nothing here searches.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from wordladder_tui.core.graph import differences
from wordladder_tui.core.layers import Layer, as_layer
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.search import Side
from wordladder_tui.core.solver import Strategy, Watcher, read_solution, waves_of


class Zoom(StrEnum):
    LAYER = "layer"
    WORD = "word"
    LETTER = "letter"


@dataclass(eq=False, slots=True)
class Column:
    """A layer, with the time of each thing that happens to it."""

    side: Side
    depth: int
    words: list[str]
    parents: Mapping[str, Sequence[str]]
    found_at: list[int]
    first_turn: int | None = None
    """How many words were expanded before this column's first. None if it never was."""
    expanded: int = 0

    def size_at(self, tick: int) -> int:
        return bisect_right(self.found_at, tick)


class Node(NamedTuple):
    column: Column
    row: int

    @property
    def word(self) -> str:
        return self.column.words[self.row]

    @property
    def found_at(self) -> int:
        return self.column.found_at[self.row]


class Cost(NamedTuple):
    visited: int
    lookups: int
    largest_frontier: int
    prepared: int
    """Entries put into the set or the buckets before the search starts."""


class Replay:
    def __init__(self, puzzle: Puzzle, strategy: Strategy, watcher: Watcher | None = None) -> None:
        self.puzzle = puzzle
        self.strategy = strategy
        self.two_ended = strategy is Strategy.BIDIRECTIONAL
        self.word_length = len(puzzle.begin)
        self.columns: tuple[list[Column], list[Column]] = ([], [])
        self.rounds: list[Column] = []
        """The columns that were expanded, in order."""
        self.turns = 0
        self._nodes: tuple[dict[str, Node], dict[str, Node]] = ({}, {})
        self._discoveries: list[int] = []

        waves = waves_of(puzzle, strategy, watcher)
        self.solution = read_solution(puzzle.graph, puzzle.begin, puzzle.end, waves)
        for layer in self.solution.layers or [as_layer(next(waves))]:
            self._add(layer)
        self._layer_stops = [0, *(self._end_of(column) for column in self.rounds)]
        goal = self.node(Side.BEGIN, puzzle.end)
        if goal and goal.row and not self.two_ended:
            # The code tests a word as it leaves the queue, so those ahead of the goal still grow.
            self._add(as_layer(next(waves), self.solution.layers[-1]), expanded=goal.row)
        self.finish_tick = self.turns * self.word_length + 1 if self.solution.layers else 0
        walks_back = goal and puzzle.rules.returns == "ladders" and not self.two_ended
        self.walk = self.solution.length - 1 if walks_back and self.solution.layers else 0
        """The moves from the goal back to the start, where the answer is built that way."""
        self.last_tick = self.finish_tick + self.walk

    def _add(self, layer: Layer, expanded: int | None = None) -> None:
        columns, nodes = self.columns[layer.side], self._nodes[layer.side]
        column = Column(layer.side, len(columns), [], layer.parents, [])
        if columns:
            source = columns[-1]
            source.first_turn = self.turns
            source.expanded = len(source.words) if expanded is None else expanded
            self.turns += source.expanded
            self.rounds.append(source)
        for word, parents in layer.parents.items():
            tick = self.edge_tick(nodes[parents[0]], word) if parents else 0
            if tick is None:
                break
            nodes[word] = Node(column, len(column.words))
            column.words.append(word)
            column.found_at.append(tick)
            if word not in self._nodes[1 - layer.side]:
                self._discoveries.append(tick)
        columns.append(column)

    def node(self, side: Side, word: str) -> Node | None:
        return self._nodes[side].get(word)

    def parents(self, node: Node, tick: int) -> list[Node]:
        """The parents that have reached this word by now."""
        nodes = self._nodes[node.column.side]
        parents = (nodes[word] for word in node.column.parents[node.word])
        return [it for it in parents if (self.edge_tick(it, node.word) or tick + 1) <= tick]

    def first_parent(self, node: Node) -> Node | None:
        parents = node.column.parents[node.word]
        return self._nodes[node.column.side][parents[0]] if parents else None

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
        column = self.columns[node.column.side][node.column.depth + 1]
        rows = range(column.size_at(taken - 1), column.size_at(taken + self.word_length - 1))
        return [Node(column, row) for row in rows]

    def taken_at(self, node: Node) -> int | None:
        """The tick at which a word leaves the queue to be expanded."""
        if node.column.first_turn is None or node.row >= node.column.expanded:
            return None
        return (node.column.first_turn + node.row) * self.word_length + 1

    def edge_tick(self, parent: Node, word: str) -> int | None:
        taken = self.taken_at(parent)
        return None if taken is None else taken + differences(parent.word, word)[0]

    def expanding(self, tick: int) -> Node | None:
        if not 0 < tick < self.finish_tick:
            return None
        turn = (tick - 1) // self.word_length
        column = self.rounds[bisect_right(self.rounds, turn, key=lambda c: c.first_turn or 0) - 1]
        return Node(column, turn - (column.first_turn or 0))

    def visited(self, tick: int) -> int:
        return bisect_right(self._discoveries, tick)

    def lookups(self, tick: int) -> int:
        each = len(self.puzzle.rules.moves[self.puzzle.begin[0]])
        letters = min(tick, self.turns * self.word_length)
        return letters if self.strategy is Strategy.BUCKETS else letters * each

    def cost(self) -> Cost:
        sizes = [len(column.words) for side in self.columns for column in side]
        copies = self.word_length if self.strategy is Strategy.BUCKETS else 1
        prepared = len(set(self.puzzle.words)) * copies
        return Cost(len(self._discoveries), self.lookups(self.last_tick), max(sizes), prepared)

    def steps(self, zoom: Zoom) -> int:
        return len(self._stops(zoom)) + 1 + self.walk

    def step_at(self, tick: int, zoom: Zoom) -> int:
        """The step that holds this tick."""
        return bisect_left(self._stops(zoom), tick) + max(tick - self.finish_tick, 0)

    def tick_of(self, step: int, zoom: Zoom) -> int:
        stops, step = self._stops(zoom), max(step, 0)
        if step < len(stops):
            return stops[step]
        return min(self.finish_tick + step - len(stops), self.last_tick)

    def _stops(self, zoom: Zoom) -> Sequence[int]:
        """The ticks at which each step before the finish ends."""
        if zoom is Zoom.LAYER and self.finish_tick:
            return self._layer_stops
        return range(0, self.finish_tick, self.word_length if zoom is Zoom.WORD else 1)

    def _end_of(self, column: Column) -> int:
        return ((column.first_turn or 0) + column.expanded) * self.word_length
