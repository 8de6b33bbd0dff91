"""A learner's search, level by level, and the first thing in it that a right one would not do."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordladder_tui.search.space import Node, Space
from wordladder_tui.search.their_search import TheirSearch

TIMES_TO_BE_CIRCLING = 3
"""Right code often queues its start a second time."""


class Place(NamedTuple):
    depth: int
    from_goal: bool
    parent: Node | None


class Ending(NamedTuple):
    step: int
    is_seen: bool
    """Whether the function returned within the recording."""
    claims_a_path: bool


class Difference(NamedTuple):
    step: int
    kind: str
    node: Node
    other: Node | None = None


def places_of(search: TheirSearch, space: Space) -> dict[Node, Place]:
    """Each node lies one deeper than the node whose expansion queued it."""
    places: dict[Node, Place] = {}
    for node, step in search.queued.items():
        earlier = search.taken[: bisect_right(search.taken, step, key=lambda it: it.step)]
        sources = [it.node for it in reversed(earlier) if it.node != node and it.node in places]
        parent = next((it for it in sources if space.are_adjacent(it, node)), None)
        if parent is None and not (node in space.starts or (node == space.goal and not sources)):
            parent = next(iter(sources), None)
        if parent is None or node in search.seeds:
            places[node] = Place(0, node not in space.starts, None)
        else:
            places[node] = Place(places[parent].depth + 1, places[parent].from_goal, parent)
    return places


def first_difference(
    search: TheirSearch, places: dict[Node, Place], space: Space, ending: Ending
) -> Difference | None:
    """Only for a run that went wrong: right code may prune, or search in another order."""
    differences = [*_strays(search, places, space), *_missed(search, space, ending)]
    if space.needs_order:
        differences += _out_of_turn(search, places, space)
    if space.takes_each_once:
        differences += _not_once(search, ending)
    elif not ending.is_seen:
        differences += _circling(search)
    return min(differences, key=lambda it: it.step, default=None)


def _strays(search: TheirSearch, places: dict[Node, Place], space: Space) -> Iterator[Difference]:
    """Queuing what is not allowed is harmless, if it is dropped when it is taken."""
    parents = {it.parent for it in places.values()}
    for node, place in places.items():
        if place.parent is not None and not space.are_adjacent(place.parent, node):
            yield Difference(search.queued[node], "not_adjacent", node, place.parent)
    taken: set[Node] = set()
    for step, node in search.taken:
        counts = node in parents or node == space.goal or not space.needs_order
        if counts and not space.allows(node, taken):
            yield Difference(step, "not_allowed", node)
        taken.add(node)


def _missed(search: TheirSearch, space: Space, ending: Ending) -> Iterator[Difference]:
    taken: set[Node] = set()
    ends = [*(it.step for it in search.taken[1:]), ending.step]
    for (_, node), done in zip(search.taken, ends, strict=True):
        is_new, is_last = node not in taken, done == ending.step
        may_go_on = space.allows(node, taken) and node != space.goal
        taken.add(node)
        if is_new and may_go_on and (ending.is_seen or not is_last):
            onward = list(space.reached_from(node, taken))
            missed = [it for it in onward if it not in search.queued]
            for seed in (it for it in onward if it in search.seeds and it not in taken):
                yield Difference(search.queued[seed], "started_again", seed, node)
            # It may have returned on seeing the goal, or the other side.
            if missed and not (is_last and ending.claims_a_path):
                yield Difference(done - (not is_last), "never_queued", missed[0], node)
                return


def _out_of_turn(
    search: TheirSearch, places: dict[Node, Place], space: Space
) -> Iterator[Difference]:
    waiting = {node: at for node, at in search.queued.items() if space.allows(node, ())}
    for step, node in search.taken:
        if waiting.pop(node, None) is None:
            continue
        depth, side, _ = places[node]
        ahead = (it for it, at in waiting.items() if at < step and places[it].from_goal == side)
        if (nearer := next((it for it in ahead if places[it].depth < depth), None)) is not None:
            yield Difference(step, "out_of_turn", node, nearer)
            return


def _not_once(search: TheirSearch, ending: Ending) -> Iterator[Difference]:
    taken: set[Node] = set()
    for step, node in search.taken:
        if node in taken:
            yield Difference(step, "taken_again", node)
        taken.add(node)
    if ending.is_seen:
        left = (it for it in search.queued if it not in taken)
        yield from (Difference(ending.step, "never_taken", it) for it in left)


def _circling(search: TheirSearch) -> Iterator[Difference]:
    times = Counter[Node]()
    for step, node in search.taken:
        times[node] += 1
        if times[node] == TIMES_TO_BE_CIRCLING:
            yield Difference(step, "circling", node)
            return
