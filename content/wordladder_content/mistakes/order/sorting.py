"""Mistakes in putting a graph in order."""

from dataclasses import replace
from functools import partial
from itertools import product

from wordladder_content.mistakes import BOTH
from wordladder_content.mistakes.order.probe import (
    Graph,
    Node,
    Order,
    OrderProbe,
    Probes,
    WordProbe,
)


def reversed_order(probe: OrderProbe) -> Probes:
    yield replace(probe, is_flipped=True)


def drops_unmentioned(probe: OrderProbe) -> Probes:
    def linked(graph: Graph) -> Graph:
        return graph.among(graph.linked())

    def all_or_nothing(graph: Graph) -> Graph | None:
        return graph if graph.linked() == {*graph.nodes} else None

    yield replace(probe, kept=linked)
    yield replace(probe, kept=all_or_nothing)
    # A special case for no pairs at all is common, and may be the only thing right or wrong.
    yield replace(probe, kept=lambda graph: linked(graph) if graph.edges else graph)
    yield replace(probe, kept=lambda graph: all_or_nothing(graph) if graph.edges else graph)
    yield replace(probe, kept=lambda graph: graph if graph.edges else None)


def _is_what_was_freed(graph: Graph, order: Order) -> bool:
    return graph.among({*graph.nodes} - graph.stuck()).is_sorted_by(order)


def no_cycle_check(probe: OrderProbe) -> Probes:
    def is_padded(graph: Graph, order: Order) -> bool:
        freed = len(graph.nodes) - len(graph.stuck())
        is_full = order[freed:] == [0] * len(graph.stuck())
        return is_full and _is_what_was_freed(graph, order[:freed])

    def if_any_start(graph: Graph, order: Order) -> bool:
        return is_padded(graph, order) if graph.starts() else not order

    def if_out_of_reach(graph: Graph, order: Order) -> bool:
        reached = graph.among(graph.reachable())
        return not order if reached.stuck() else reached.is_sorted_by(order)

    for fits in (_is_what_was_freed, is_padded, if_any_start, if_out_of_reach):
        yield replace(probe, on_cycle=fits)


def ignores_cycles(probe: OrderProbe) -> Probes:
    yield replace(probe, on_cycle=Graph.is_listed_by)


def only_cycles_of_two(probe: OrderProbe) -> Probes:
    def fits(graph: Graph, order: Order) -> bool:
        if {*graph.edges} & {*graph.flipped().edges}:
            return not order
        return graph.is_listed_by(order) or _is_what_was_freed(graph, order)

    yield replace(probe, on_cycle=fits)


def null_for_no_order(probe: OrderProbe) -> Probes:
    yield replace(probe, no_order=(None, "undefined"))


def no_indegree(probe: OrderProbe) -> Probes:
    def is_a_plain_bfs(_: OrderProbe, graph: Graph, order: Order, checks_length: bool) -> bool:
        reached = graph.among(graph.reachable())
        if checks_length and len(reached.nodes) < len(graph.nodes):
            return not order
        if not reached.is_listed_by(order):
            return False
        before = reached.flipped().after
        queued_by = [min(map(order.index, before(it)), default=-1) for it in order]
        return queued_by == sorted(queued_by) and all(by < at for at, by in enumerate(queued_by))

    for checks_length in BOTH:
        yield replace(probe, sorts=partial(is_a_plain_bfs, checks_length=checks_length))


def _depth_first(graph: Graph, by_name: bool) -> tuple[Order, bool]:
    """The nodes as they are entered, and whether an edge led to one that was entered before."""
    entered: Order = []
    returns = []

    def enter(node: Node) -> None:
        entered.append(node)
        for near in dict.fromkeys(graph.after(node)):
            if near in entered:
                returns.append(near)
            else:
                enter(near)

    for node in sorted(graph.nodes) if by_name else graph.nodes:
        if node not in entered:
            enter(node)
    return entered, bool(returns)


def visited_means_cycle(probe: OrderProbe) -> Probes:
    def fits(_: OrderProbe, graph: Graph, order: Order, backward: bool, by_name: bool) -> bool:
        # With these edges too it gives up on nearly everything, as all sorts of broken code does.
        if isinstance(probe, WordProbe) and probe.other_edges:
            return False
        returned = _depth_first(graph.flipped() if backward else graph, by_name)[1]
        return not order if returned else graph.is_sorted_by(order)

    for backward, by_name in product(BOTH, BOTH):
        yield replace(probe, sorts=partial(fits, backward=backward, by_name=by_name))


def dfs_preorder(probe: OrderProbe) -> Probes:
    def fits(it: OrderProbe, graph: Graph, order: Order, way: tuple[bool, ...]) -> bool:
        if graph.stuck():
            return it.on_cycle(graph, order)
        backward, by_name, reverses = way
        entered = _depth_first(graph.flipped() if backward else graph, by_name)[0]
        return order == (entered[::-1] if reverses else entered)

    for way in product(BOTH, repeat=3):
        yield replace(probe, sorts=partial(fits, way=way))
