"""A small graph, and the parts of a solution that a mistake can replace.

Many orders are right, and a mistake can give as many wrong ones. So a part does not make an
answer: it says whether the one given could have come from it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

Node = Any
"""A course's number, or a letter."""
Edge = tuple[Node, Node]
Order = list[Node]
Pair = tuple[str, str]


class Graph(NamedTuple):
    nodes: Sequence[Node]
    edges: Sequence[Edge]

    def flipped(self) -> "Graph":
        return Graph(self.nodes, [(then, first) for first, then in self.edges])

    def among(self, nodes: Collection[Node]) -> "Graph":
        edges = [(first, then) for first, then in self.edges if first in nodes and then in nodes]
        return Graph([it for it in self.nodes if it in nodes], edges)

    def after(self, node: Node) -> list[Node]:
        return [then for first, then in self.edges if first == node]

    def linked(self) -> set[Node]:
        return {node for edge in self.edges for node in edge}

    def starts(self) -> set[Node]:
        return {*self.nodes} - {then for _, then in self.edges}

    def reachable(self) -> set[Node]:
        seen = self.starts()
        while new := {then for first, then in self.edges if first in seen} - seen:
            seen |= new
        return seen

    def stuck(self) -> set[Node]:
        """The cycles, and all that waits on one."""
        left = {*self.nodes}
        while left != (waiting := {then for first, then in self.edges if first in left}):
            left = waiting
        return left

    def is_listed_by(self, order: Order) -> bool:
        return len(order) == len(self.nodes) and {*order} == {*self.nodes}

    def is_sorted_by(self, order: Order) -> bool:
        in_turn = (order.index(first) < order.index(then) for first, then in self.edges)
        return self.is_listed_by(order) and all(in_turn)


Fits = Callable[[Graph, Order], bool]


def is_empty(_: Graph, order: Order) -> bool:
    return not order


def kahn(probe: "OrderProbe", graph: Graph, order: Order) -> bool:
    return probe.on_cycle(graph, order) if graph.stuck() else graph.is_sorted_by(order)


@dataclass(frozen=True)
class OrderProbe(ABC):
    nodes: tuple[Node, ...]
    is_flipped: bool = False
    counts_repeats: bool = False
    kept: Callable[[Graph], Graph | None] = lambda graph: graph
    """What is sorted. None if the solution gives up."""
    sorts: Callable[["OrderProbe", Graph, Order], bool] = kahn
    on_cycle: Fits = is_empty
    no_order: tuple[object, ...] = ()
    """What is returned for a cycle, if not something empty."""

    @abstractmethod
    def graph(self) -> Graph | None:
        """None if the solution gives up while it builds it."""

    @abstractmethod
    def order_in(self, answer: object) -> Order | None: ...

    def fits(self, answer: object) -> bool:
        order = self.order_in(answer)
        graph = (whole := self.graph()) and self.kept(whole)
        if graph is None:
            return order == [] or answer in self.no_order
        graph = graph.flipped() if self.is_flipped else graph
        if self.counts_repeats:
            # A count that never gets to zero is as good as waiting for oneself.
            loops = [(it[1], it[1]) for it in graph.edges if graph.edges.count(it) > 1]
            graph = Graph(graph.nodes, [*graph.edges, *loops])
        if self.no_order and graph.stuck():
            return answer in self.no_order
        return order is not None and self.sorts(self, graph, order)


@dataclass(frozen=True)
class CourseProbe(OrderProbe):
    edges: tuple[Edge, ...] = ()

    def graph(self) -> Graph:
        return Graph(self.nodes, self.edges)

    def order_in(self, answer: object) -> Order | None:
        is_numbers = isinstance(answer, list) and all(type(it) is int for it in answer)
        return answer if isinstance(answer, list) and is_numbers else None


def differences(earlier: str, later: str) -> list[Edge]:
    return [(a, b) for a, b in zip(earlier, later, strict=False) if a != b]


@dataclass(frozen=True)
class WordProbe(OrderProbe):
    words: tuple[str, ...] = ()
    pairs: slice | None = None
    rejects: Callable[[str, str], bool] = lambda a, b: a != b and a.startswith(b)
    learns: Callable[[Pair, Sequence[Edge]], list[Edge]] = lambda pair, _: differences(*pair)[:1]
    """The edges from a pair of words, given those known so far."""
    other_edges: tuple[Edge, ...] = ()

    def graph(self) -> Graph | None:
        edges = [*self.other_edges]
        for pair in [*pairwise(self.words)][self.pairs or slice(None)]:
            if self.rejects(*pair):
                return None
            edges += self.learns(pair, edges)
        return Graph(self.nodes, edges)

    def order_in(self, answer: object) -> Order | None:
        return [*answer] if isinstance(answer, str) else None


Probes = Iterator[OrderProbe]
