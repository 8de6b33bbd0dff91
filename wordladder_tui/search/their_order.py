"""A learner's topological sort, where any counter or list of in-degrees looks like nodes.

What a variable holds proves nothing here, so a queue has to behave like one throughout: it is
seeded with exactly the starts, and then nodes are taken from it one at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordladder_tui.search.space import Node, Space
from wordladder_tui.search.their_search import Taken, TheirSearch
from wordladder_tui.tracing.insight import History
from wordladder_tui.tracing.recording import Step
from wordladder_tui.tracing.values import Entries, Opaque


class _Change(NamedTuple):
    step: int
    added: list[Node]
    removed: list[Node]


class _Named(NamedTuple):
    """The nodes that one variable holds in turn, at one line."""

    name: str
    order: list[Taken]


def their_order(
    steps: Sequence[Step], histories: dict[str, History], space: Space
) -> TheirSearch | None:
    is_recursive = len({(it.line, it.depth) for it in steps}) > len({it.line for it in steps})
    if is_recursive:
        return None
    every = {name: _changes(history, space) for name, history in histories.items()}
    containers = {name: it for name, it in every.items() if it and _is_in_one_call(it, steps)}
    named = _named(steps, space) if containers else []
    for pops in (True, False):
        for name, changes in containers.items():
            queued: dict[Node, int] = {}
            for step, added, _ in changes:
                queued |= {it: step for it in added if it not in queued}
            in_time = [it for it in named if all(queued.get(n, at) < at for at, n in it.order)]
            taken = None
            if pops:
                taken = _by_popping(changes, in_time)
            elif not isinstance(histories[name][-1][1], str):
                taken = _by_reading(changes, in_time, steps, space)
            if taken and _is_seeded(changes, taken, space):
                return TheirSearch(taken, queued, frozenset([name]))
    return None


def _changes(history: History, space: Space) -> list[_Change]:
    """Nothing, if it ever holds anything but nodes."""
    # Go's bytes are recorded as text. Unlike a word, a queue of them begins empty.
    if isinstance(history[0][1], str) and history[0][1]:
        return []
    held = [(0, Counter[Node]())]
    for step, value in history:
        if isinstance(value, Entries | Opaque) or not isinstance(value, tuple | str | None):
            return []
        held.append((step, Counter(space.node_of(it) for it in value or ())))
        if None in held[-1][1]:
            return []
    return [
        _Change(step, [*(new - old).elements()], [*(old - new).elements()])
        for (_, old), (step, new) in pairwise(held)
        if old != new
    ]


def _is_in_one_call(changes: list[_Change], steps: Sequence[Step]) -> bool:
    """The path of a recursive search also grows and shrinks, but its calls come and go."""
    pops = [it.step for it in changes if it.removed]
    if not pops:
        return True
    depth = min(it.depth for it in steps[pops[0] : changes[-1].step + 1])
    return all(steps[it].depth == depth for it in pops)


def _named(steps: Sequence[Step], space: Space) -> list[_Named]:
    held: defaultdict[tuple[str, int], list[Taken]] = defaultdict(list)
    for index, step in enumerate(steps):
        for name, value in step.variables.items():
            if (node := space.node_of(value)) is not None:
                order = held[name, step.line]
                if not order or order[-1].node != node:
                    order.append(Taken(index, node))
    return [_Named(name, order) for (name, _), order in held.items()]


def _earliest(orders: list[list[Taken]], nodes: list[Node]) -> list[Taken] | None:
    matching = (order for order in orders if [it.node for it in order] == nodes)
    return min(matching, key=lambda order: sum(it.step for it in order), default=None)


def _by_popping(changes: list[_Change], named: list[_Named]) -> list[Taken] | None:
    pops = [it for it in changes if it.removed]
    # A depth-first search with a stack of its own puts back what it has just taken.
    puts_back = any(old.removed and old.removed == new.added for old, new in pairwise(changes))
    if puts_back or any(it.added or len(it.removed) > 1 for it in pops):
        return None
    popped = [Taken(it.step, it.removed[0]) for it in pops]
    # Some code looks at the front, expands it, and only then pops it.
    return _earliest([popped, *(it.order for it in named)], [it.node for it in popped])


def _by_reading(
    changes: list[_Change], named: list[_Named], steps: Sequence[Step], space: Space
) -> list[Taken] | None:
    """A list that is looped over as it grows, or replaced by the next level."""
    entered = [node for it in changes for node in it.added]
    if not {*space.starts} < {node for level in space.levels() for node in level} <= {*entered}:
        return None

    def is_a_result(name: str) -> bool:
        """The list of results holds the same nodes, but gets each while it is being expanded."""
        later = (it for it in changes if not {*it.added} <= {*space.starts})
        return any(space.node_of(steps[it.step].variables.get(name)) in it.added for it in later)

    return _earliest([it.order for it in named if not is_a_result(it.name)], entered)


def _is_seeded(changes: list[_Change], taken: list[Taken], space: Space) -> bool:
    seeds = Counter(node for it in changes if it.step < taken[0].step for node in it.added)
    return seeds == Counter(iter(space.starts))
