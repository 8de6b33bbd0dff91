"""The search itself is wrong."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import product
from math import inf
from typing import Any

from wordladder_content.mistakes import BOTH
from wordladder_content.mistakes.ladder.probe import (
    LadderProbe,
    Neighbours,
    Probes,
    apart,
    changed,
    turned,
)


def _in_each_order(
    probe: LadderProbe, search: Callable[..., int | None], *choices: Sequence[object]
) -> Probes:
    """`search` takes a probe, its neighbours, the words seen at first, and one of each choice."""

    def run(probe: LadderProbe, way: tuple[Any, ...]) -> int | None:
        order, marks_begin, *chosen = way
        return search(probe, probe.orders[order], {probe.begin} if marks_begin else set(), *chosen)

    ways = product(range(len(probe.orders)), BOTH, *choices)
    return (replace(probe, search=partial(run, way=way)) for way in ways)


def string_identity(probe: LadderProbe) -> Probes:
    yield replace(probe, gives_up=True)


immutable_string = string_identity


def sides_never_meet(probe: LadderProbe) -> Probes:
    yield replace(probe, gives_up=True)
    yield probe if apart(probe.begin, probe.end) == 1 else replace(probe, gives_up=True)


def two_ended(probe: LadderProbe, by_size: bool) -> int | None:
    front, back, seen, moves = {probe.begin}, {probe.end}, {probe.begin, probe.end}, 0
    while front and back:
        if len(front) > len(back) if by_size else moves > 0:
            front, back = back, front
        moves += 1
        grown = {near for word in front for near in probe.orders[0](word)}
        if grown & back:
            return moves
        front = grown - seen
        seen |= front
    return None


def two_word_shortcut(probe: LadderProbe) -> Probes:
    ends = (probe.begin, probe.end)
    for is_special in (probe.words == ends, set(probe.words) == set(ends)):
        yield replace(probe, gives_up=True) if is_special else probe
        yield replace(probe, search=lambda _: 1) if is_special else probe


def live_queue_length(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, near_to: Neighbours, seen: set[str], early: bool) -> int | None:
        queue, moves = deque([probe.begin]), 0
        while queue:
            taken = 0
            while taken < len(queue):
                word, taken = queue.popleft(), taken + 1
                if word == probe.end:
                    return moves
                for near in near_to(word):
                    if early and near == probe.end:
                        return moves + 1
                    if near not in seen:
                        seen.add(near)
                        queue.append(near)
            moves += 1
        return None

    return _in_each_order(probe, search, BOTH)


def counter_per_node(probe: LadderProbe) -> Probes:
    def search(
        probe: LadderProbe, near_to: Neighbours, seen: set[str], early: bool, rises: str
    ) -> int | None:
        queue, count = deque([(probe.begin, 0)]), 0
        while queue:
            word, own = queue.popleft()
            if word == probe.end:
                return count if rises in ("taken", "found") else own
            if rises == "taken":
                count += 1
            for near in near_to(word):
                if near not in seen:
                    seen.add(near)
                    if rises != "taken":
                        count += 1
                    own += 1
                    if early and near == probe.end:
                        return own if rises == "own" else count
                    queue.append((near, own if rises == "own" else count))
        return None

    return _in_each_order(probe, search, BOTH, ["taken", "found", "stored", "own"])


def first_neighbour_only(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, near_to: Neighbours, seen: set[str], each: bool) -> int | None:
        queue = deque([(probe.begin, 0)])
        while queue:
            word, moves = queue.popleft()
            if word == probe.end:
                return moves
            firsts: dict[int, str] = {}
            for near in near_to(word):
                if near not in seen:
                    firsts.setdefault(changed(word, near) if each else 0, near)
            seen.update(firsts.values())
            queue += ((near, moves + 1) for near in firsts.values())
        return None

    return _in_each_order(probe, search, BOTH)


def overwrites_distance(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, near_to: Neighbours, _: set[str]) -> int | None:
        queue, moves, taken = deque([probe.begin]), {probe.begin: 0}, set[str]()
        while queue:
            if (word := queue.popleft()) == probe.end:
                return moves[word]
            taken.add(word)
            waiting = [it for it in near_to(word) if it not in taken]
            queue += (it for it in waiting if it not in moves)
            moves |= dict.fromkeys(waiting, moves[word] + 1)
        return None

    return _in_each_order(probe, search)


def best_first(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, marks_late: bool, fewest_first: bool) -> int | None:
        heap, seen = [(0, 0, probe.begin, 0)], set() if marks_late else {probe.begin}
        while heap:
            *_, word, moves = heappop(heap)
            if word == probe.end:
                return moves
            if marks_late and word in seen:
                continue
            fresh = [it for it in probe.orders[0](word) if it not in seen]
            seen.update([word] if marks_late else fresh)
            for near in fresh:
                heappush(heap, (apart(near, probe.end), moves * fewest_first, near, moves + 1))
        return None

    for late, fewest in product(BOTH, BOTH):
        yield replace(probe, search=partial(search, marks_late=late, fewest_first=fewest))


def stops_at_dead_end(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, first: int) -> int | None:
        becomes = tuple(((it + first) % 10, (it - first) % 10) for it in range(10))
        queue, seen = deque([(probe.begin, 0)]), {probe.begin}
        while queue and queue[0][0] not in probe.words:
            word, moves = queue.popleft()
            if word == probe.end:
                return moves
            for near in turned(word, becomes):
                if near not in seen:
                    seen.add(near)
                    queue.append((near, moves + 1))
        return None

    return (replace(probe, search=partial(search, first=it)) for it in (1, -1))


def remove_while_iterating(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, drops_begin: bool, tests_first: bool) -> int | None:
        words = [word for word in probe.words if not drops_begin or word != probe.begin]
        queue = deque([(probe.begin, 0)])
        while queue:
            word, moves = queue.popleft()
            if word == probe.end:
                return moves
            if tests_first and apart(word, probe.end) == 1:
                return moves + 1
            for near in words:
                if apart(word, near) == 1:
                    words.remove(near)
                    queue.append((near, moves + 1))
        return None

    for drops, tests in product(BOTH, BOTH):
        yield replace(probe, search=partial(search, drops_begin=drops, tests_first=tests))


def dfs_first_path(probe: LadderProbe) -> Probes:
    def stack(
        probe: LadderProbe, near_to: Neighbours, seen: set[str], marks_late: bool
    ) -> int | None:
        pending = [(probe.begin, 0)]
        seen = set() if marks_late else seen
        while pending:
            word, moves = pending.pop()
            if word == probe.end:
                return moves
            if marks_late and word in seen:
                continue
            fresh = [near for near in near_to(word) if near not in seen]
            seen.update([word] if marks_late else fresh)
            pending += [(near, moves + 1) for near in fresh]
        return None

    def recursion(
        probe: LadderProbe, near_to: Neighbours, seen: set[str], looks_ahead: bool, word: str = ""
    ) -> int | None:
        if (word := word or probe.begin) == probe.end:
            return 0
        if looks_ahead and probe.end in near_to(word):
            return 1
        for near in near_to(word):
            if near not in seen:
                seen.add(near)
                if (rest := recursion(probe, near_to, seen, looks_ahead, near)) is not None:
                    return rest + 1
        return None

    yield from _in_each_order(probe, stack, BOTH)
    yield from _in_each_order(probe, recursion, BOTH)


def dfs_never_unmarks(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, near_to: Neighbours, seen: set[str]) -> int | None:
        def best(word: str) -> float:
            if word == probe.end:
                return 0
            lengths = []
            for near in near_to(word):
                if near not in seen:
                    seen.update([near] if near != probe.end else [])
                    lengths.append(best(near) + 1)
            return min(lengths, default=inf)

        return _whole(best(probe.begin))

    return _in_each_order(probe, search)


def dfs_memo(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, near_to: Neighbours, seen: set[str]) -> int | None:
        memo: dict[str, float] = {}

        def best(word: str, on_path: set[str]) -> float:
            if word == probe.end:
                return 0
            if word not in memo:
                onward = [near for near in near_to(word) if near not in on_path]
                memo[word] = min((best(it, on_path | {it}) + 1 for it in onward), default=inf)
            return memo[word]

        return _whole(best(probe.begin, seen))

    return _in_each_order(probe, search)


def bidirectional_per_node(probe: LadderProbe) -> Probes:
    def search(probe: LadderProbe, order: int, early: bool, smaller_first: bool) -> int | None:
        depths = [{probe.begin: 0}, {probe.end: 0}]
        queues, side = [deque([probe.begin]), deque([probe.end])], 1
        while all(queues):
            smaller = 1 if len(queues[1]) < len(queues[0]) else 0
            side = smaller if smaller_first else 1 - side
            mine, theirs, word = depths[side], depths[1 - side], queues[side].popleft()
            if not early and word in theirs:
                return mine[word] + theirs[word]
            for near in probe.orders[order](word):
                if early and near in theirs:
                    return mine[word] + 1 + theirs[near]
                if near not in mine:
                    mine[near] = mine[word] + 1
                    queues[side].append(near)
        return None

    for order, early, smaller in product(range(len(probe.orders)), BOTH, BOTH):
        yield replace(
            probe, search=partial(search, order=order, early=early, smaller_first=smaller)
        )


def _whole(moves: float) -> int | None:
    return None if moves == inf else int(moves)
