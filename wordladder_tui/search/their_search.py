"""The search in a learner's run, told from how its variables change.

A queue is a container that begins with nothing but starts. The node being expanded is whichever
variable, at some line, is only ever given what a queue has held.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from wordladder_tui.search.space import Node, Space
from wordladder_tui.tracing.insight import History
from wordladder_tui.tracing.recording import Step
from wordladder_tui.tracing.values import Entries, Fields, Members, Opaque

Contents = list[tuple[int, tuple[Node, ...]]]


class Taken(NamedTuple):
    step: int
    node: Node


class TheirSearch(NamedTuple):
    taken: list[Taken]
    queued: dict[Node, int]
    """The step at which each node first entered a queue."""
    queues: frozenset[str]
    seeds: frozenset[Node] = frozenset()
    """Where a search that starts again was seen to."""


def their_search(
    steps: Sequence[Step], histories: dict[str, History], space: Space
) -> TheirSearch | None:
    containers = {name: it for name in histories if (it := _contents(histories[name], space))}
    likely = {
        name: it for name, it in containers.items() if _is_a_queue(it, histories[name], space)
    }
    # A list that only grows is a queue, read by an index, only if there is no better one.
    emptying = {name: it for name, it in likely.items() if _loses(it)}
    for queues in filter(None, [emptying, likely]):
        feeding = {name: it for name, it in containers.items() if _feeds(it, queues)}
        held = (it for contents in (feeding | queues).values() for it in contents)
        queued: dict[Node, int] = {}
        for index, nodes in sorted(held, key=lambda it: it[0]):
            queued |= {it: index for it in nodes if it not in queued}
        orders = [*_as_named(steps, histories, queued, space), *map(_as_removed, queues.values())]
        starting = [it for it in orders if it and _may_start(it[0].node, space)]
        if starting:
            taken = max(starting, key=lambda order: len({it.node for it in order}))
            seeds = _seeds(steps, queued) if space.restarts else frozenset()
            return TheirSearch(taken, queued, frozenset(feeding | queues), seeds)
    return None


def _seeds(steps: Sequence[Step], queued: dict[Node, int]) -> frozenset[Node]:
    """Those queued by the line that queued the first, unless that one line queues everything."""
    lines = {node: steps[step].line for node, step in queued.items()}
    first = next(iter(lines.values()))
    seeds = frozenset(node for node, line in lines.items() if line == first)
    return seeds if len(seeds) < len(lines) else frozenset()


def _node_in(value: Any, space: Space) -> Node | None:
    """What an item of a queue stands for: itself, a part of it, or the end of a path."""
    if isinstance(value, Opaque | Members) or type(value) is Entries:
        return None
    parts = tuple(it for _, it in value) if isinstance(value, Fields) else value
    if (node := space.node_of(parts)) is not None or not isinstance(parts, tuple):
        return node
    nodes = [it for part in parts if (it := _node_in(part, space)) is not None]
    is_a_path = not isinstance(value, Fields) and len(set(map(type, parts))) == 1
    return nodes[-1 if is_a_path else 0] if nodes else None


def _items(value: Any, space: Space) -> tuple[Any, ...] | None:
    if isinstance(value, Fields) and any(space.node_of(key) is None for key, _ in value):
        # A queue class of their own. In JavaScript its items may be an object keyed by number.
        inner = next((it for _, it in value if isinstance(it, tuple)), None)
        return tuple(it for _, it in inner) if isinstance(inner, Fields) else inner
    if isinstance(value, Entries):
        return tuple(key for key, it in value if it is not False)
    return value if isinstance(value, tuple) else None


def _contents(history: History, space: Space) -> Contents | None:
    contents = []
    for index, value in history:
        if (items := _items(value, space)) is not None:
            nodes = (_node_in(it, space) for it in items)
            contents.append((index, tuple(it for it in nodes if it is not None)))
    return contents if any(nodes for _, nodes in contents) else None


def _may_start(node: Node, space: Space) -> bool:
    return node in space.starts or node == space.goal


def _is_a_queue(contents: Contents, history: History, space: Space) -> bool:
    held = [nodes for _, nodes in contents if nodes]
    first = held[0]
    if len(set(first)) < len(first) or not all(_may_start(it, space) for it in first):
        return False
    # A list of one word begins as the far end's queue does.
    if space.goal in first and space.goal not in space.starts and {*held} == {first}:
        return False
    # So does a visited set, but it goes on holding its start beside the rest.
    is_a_set = any(isinstance(it, Members) or type(it) is Entries for _, it in history)
    outgrown = (it for it in held if first[0] in it and len(it) > len(first))
    return not (is_a_set and any(not {*it} <= {*space.starts} for it in outgrown))


def _loses(contents: Contents) -> bool:
    return any(set(old) - set(new) for (_, old), (_, new) in pairwise(contents))


def _feeds(contents: Contents, queues: dict[str, Contents]) -> bool:
    """Whether it is the next level: filled during the search, then handed over to a queue."""
    filled = {frozenset(nodes): index for index, nodes in reversed(contents) if nodes}
    first = min(filled, key=filled.__getitem__)
    for queue in queues.values():
        (began, roots), *later = (it for it in queue if it[1])
        handed_over = (filled.get(frozenset(it), at) < at for at, it in later if it != roots)
        if filled[first] > began and roots[0] not in first and any(handed_over):
            return True
    return False


def _as_named(
    steps: Sequence[Step], histories: dict[str, History], queued: dict[Node, int], space: Space
) -> Iterator[list[Taken]]:
    given: defaultdict[tuple[str, int], list[Taken]] = defaultdict(list)
    for name, history in histories.items():
        for index, value in history:
            # By the line that follows, since a loop's variable is set after many lines.
            if (node := _node_in(value, space)) is not None:
                given[name, steps[min(index + 1, len(steps) - 1)].line].append(Taken(index, node))
    orders = (it for it in given.values() if all(queued.get(node, at) < at for at, node in it))
    return iter(sorted(orders, key=lambda order: order[-1].step))


def _as_removed(queue: Contents) -> list[Taken]:
    """For code that never names what it takes. A whole level is taken as it is handed over."""
    taken = []
    for (earlier, old), (index, new) in pairwise(queue):
        gone = Counter(old) - Counter(new)
        is_a_pop = len(old) == len(new) + 1 and gone.total() == 1
        taken += [Taken(index if is_a_pop else earlier + 1, it) for it in gone]
    return taken
