"""A puzzle's graph, in the terms in which a learner's own search is held against it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Sequence

Node = Hashable


class Space(ABC):
    starts: Collection[Node]
    goal: Node | None = None
    first_level = 0
    needs_order = True
    """Whether a right search has to finish each level before the next."""

    restarts = False
    takes_each_once = False
    """Whether a right search takes all that it queues, and nothing twice."""

    has_plain_nodes = False
    """Whether a node looks like any counter or letter, so that holding one proves nothing."""

    wording = "moves"
    """Which of the observations' wordings fits its edges."""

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
