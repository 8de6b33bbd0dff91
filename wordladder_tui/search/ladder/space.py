"""A ladder's graph, for holding a learner's own search against it."""

from collections.abc import Collection, Iterable, Sequence

from wordladder_tui.search.ladder.graph import differences
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.solver import solve_puzzle
from wordladder_tui.search.space import Node, Space
from wordladder_tui.search.strategy import Strategy


class LadderSpace(Space):
    def __init__(self, puzzle: LadderPuzzle) -> None:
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
