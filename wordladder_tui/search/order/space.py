"""An order's graph, for holding a learner's own search against it."""

from collections.abc import Collection, Iterable, Sequence
from string import ascii_lowercase

from wordladder_tui.search.order.puzzle import OrderPuzzle
from wordladder_tui.search.order.replay import OrderReplay
from wordladder_tui.search.space import Node, Space

_LETTERS = dict(enumerate(ascii_lowercase)) | {ord(it): it for it in ascii_lowercase}
"""Code often holds a letter as its place in the alphabet, or as a byte."""


class OrderSpace(Space):
    """Its nodes are what the learner's code holds: a course's number, or a letter."""

    needs_order = False
    takes_each_once = True
    has_plain_nodes = True
    wording = "order"

    def __init__(self, puzzle: OrderPuzzle) -> None:
        self._puzzle = puzzle
        self._nodes: Sequence[Node] = puzzle.answer_from(range(puzzle.count))
        self._before: dict[Node, list[Node]] = {
            self._nodes[n]: self._all(it) for n, it in enumerate(puzzle.before)
        }
        self._after: dict[Node, list[Node]] = {
            self._nodes[n]: self._all(it) for n, it in enumerate(puzzle.after)
        }
        # Past a pair that no order can meet, the edges are not known, and no search is right.
        free = {node for node, before in self._before.items() if not before}
        self.starts = set() if puzzle.is_impossible else free

    def _all(self, numbers: Iterable[int]) -> list[Node]:
        return [self._nodes[it] for it in numbers]

    def node_of(self, value: object) -> Node | None:
        if type(value) is int and isinstance(self._nodes, str):
            value = _LETTERS.get(value)
        return None if self._puzzle.node_named(value) is None else value

    def are_adjacent(self, node: Node, onward: Node) -> bool:
        return onward in self._after[node]

    def reached_from(self, node: Node, taken: Collection[Node]) -> Iterable[Node]:
        return (it for it in self._after[node] if self.allows(it, taken))

    def allows(self, node: Node, taken: Collection[Node]) -> bool:
        return all(it in taken for it in self._before[node])

    def levels(self) -> Sequence[Sequence[Node]]:
        replay = OrderReplay(self._puzzle)
        return [self._all(replay.nodes(it.places)) for it in replay.levels]
