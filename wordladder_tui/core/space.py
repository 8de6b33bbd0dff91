"""A puzzle's graph, in the terms in which a learner's own search is held against it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Sequence

from wordladder_tui.core.graph import differences
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solver import Strategy, solve_puzzle

Node = Hashable


class Space(ABC):
    starts: Collection[Node]
    goal: Node | None = None
    first_level = 0
    needs_order = True
    """Whether a right search has to finish each level before the next."""

    @abstractmethod
    def node_of(self, value: object) -> Node | None:
        """The node, allowed or not, that a string, a number or a tuple of them stands for."""

    @abstractmethod
    def are_adjacent(self, node: Node, onward: Node) -> bool:
        """Whether one move joins them, allowed or not."""

    @abstractmethod
    def reached_from(self, node: Node, taken: Collection[Node]) -> Iterable[Node]:
        """What a right search has queued once it has expanded this node."""

    @abstractmethod
    def allows(self, node: Node, taken: Collection[Node]) -> bool:
        """Whether a right search could go on from this node."""

    @abstractmethod
    def levels(self) -> Sequence[Sequence[Node]]:
        """Of the right search."""

    def claims_a_path(self, answer: object) -> bool:
        return self.goal is not None and answer not in (self.first_level - 1, [], None)

    def name(self, node: Node) -> str:
        return str(node)


class LadderSpace(Space):
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.starts, self.goal = {puzzle.begin}, puzzle.end
        self.first_level = puzzle.rules.first_level

    def node_of(self, value: object) -> Node | None:
        rules, length = self._puzzle.rules, len(self._puzzle.begin)
        # A little longer too, as a wheel is that has turned to -1.
        fits = isinstance(value, str) and length <= len(value) <= length + rules.list_forbids
        return value if fits and "*" not in str(value) else None

    def are_adjacent(self, node: Node, onward: Node) -> bool:
        word, near = str(node), str(onward)
        if len(word) != len(near) or len(places := differences(word, near)) != 1:
            return False
        return near[places[0]] in self._puzzle.rules.moves.get(word[places[0]], "")

    def reached_from(self, node: Node, taken: Collection[Node]) -> Iterable[Node]:
        return self._puzzle.graph.by_letter_swap(str(node))

    def allows(self, node: Node, taken: Collection[Node]) -> bool:
        graph = self._puzzle.graph
        return node in graph.allowed or (node in self.starts and not graph.forbids(str(node)))

    def levels(self) -> Sequence[Sequence[Node]]:
        layers = solve_puzzle(self._puzzle, Strategy.SUBSTITUTION).layers
        return [list(layer.parents) for layer in layers if layer.parents]
