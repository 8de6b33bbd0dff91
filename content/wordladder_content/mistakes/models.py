"""What each known mistake answers.

A model takes a probe and yields one answer for each common way of making the mistake, always in
the same order. A solution is given the mistake's name only if it agrees with one of those ways on
every probe. In place of an answer, a model may yield a function that tests one.
"""

from collections import deque
from collections.abc import Collection
from itertools import product
from math import inf

from wordladder_content.mistakes.probing import (
    BOTH,
    Answer,
    Answers,
    MayMove,
    Neighbours,
    SmallCase,
    apart,
    changed,
    distance,
    ways,
)


def counts_steps(probe: SmallCase) -> Answers:
    yield probe.moves or 0


def counts_nodes(probe: SmallCase) -> Answers:
    yield probe.answer(None if probe.moves is None else probe.moves + 1)
    yield 0 if probe.moves is None else probe.moves + 1


def minus_one(probe: SmallCase) -> Answers:
    for if_unreachable, if_unlisted in [(-1, -1), (-1, 0), (0, -1)]:
        no_ladder = if_unreachable if probe.end in probe.allowed else if_unlisted
        yield probe.moves + 1 if probe.moves else no_ladder


def zero_for_impossible(probe: SmallCase) -> Answers:
    yield probe.moves or 0
    yield probe.moves or 0 if probe.end in probe.allowed else -1
    yield probe.answer(probe.moves) if probe.end in probe.allowed else 0
    yield probe.moves or 0 if probe.begin in probe.allowed else -1


def no_return(probe: SmallCase) -> Answers:
    for nothing, checks_end in product([None, "undefined"], BOTH):
        returns = probe.moves is not None or (checks_end and probe.end not in probe.allowed)
        yield probe.answer(probe.moves) if returns else nothing


def string_identity(probe: SmallCase) -> Answers:
    yield probe.answer(None)


def no_z(probe: SmallCase) -> Answers:
    def may_move(word: str, near: str) -> bool:
        return near[changed(word, near)] != "z"

    yield probe.answer(distance(probe, may_move))
    for by_size in BOTH:
        yield probe.answer(two_ended(probe, may_move, by_size))


def two_ended(probe: SmallCase, may_move: MayMove, by_size: bool) -> int | None:
    front, back, seen, moves = {probe.begin}, {probe.end}, {probe.begin, probe.end}, 0
    while front and back and probe.end in probe.allowed:
        if len(front) > len(back) if by_size else moves > 0:
            front, back = back, front
        moves += 1
        grown = {near for word in front for near in probe.orders[0](word) if may_move(word, near)}
        if grown & back:
            return moves
        front = grown - seen
        seen |= front
    return None


def skips_position(probe: SmallCase) -> Answers:
    for skipped in (0, len(probe.begin) - 1):

        def may_move(word: str, near: str, skipped: int = skipped) -> bool:
            return changed(word, near) != skipped

        yield probe.answer(distance(probe, may_move))


def end_not_checked(probe: SmallCase) -> Answers:
    def neighbours(word: str) -> list[str]:
        return [*probe.orders[0](word), *([probe.end] if apart(word, probe.end) == 1 else [])]

    yield probe.answer(distance(probe, lambda *_: True, neighbours))


def needs_begin_listed(probe: SmallCase) -> Answers:
    yield probe.answer(probe.moves if probe.begin in probe.allowed else None)


def never_moves_away(probe: SmallCase) -> Answers:
    for allowance in (0, -1):

        def may_move(word: str, near: str, allowance: int = allowance) -> bool:
            return apart(near, probe.end) <= apart(word, probe.end) + allowance

        yield probe.answer(distance(probe, may_move))


def two_word_shortcut(probe: SmallCase) -> Answers:
    ends = (probe.begin, probe.end)
    for special, moves in product([probe.words == ends, set(probe.words) == set(ends)], [None, 1]):
        yield probe.answer(moves if special else probe.moves)


def live_queue_length(probe: SmallCase) -> Answers:
    def search(neighbours: Neighbours, seen: set[str], tests_early: bool) -> int | None:
        queue, moves = deque([probe.begin]), 0
        while queue:
            taken = 0
            while taken < len(queue):
                word, taken = queue.popleft(), taken + 1
                if word == probe.end:
                    return moves
                for near in neighbours(word):
                    if tests_early and near == probe.end:
                        return moves + 1
                    if near not in seen:
                        seen.add(near)
                        queue.append(near)
            moves += 1
        return None

    for (neighbours, marked), tests_early in product(ways(probe), BOTH):
        yield probe.answer(search(neighbours, set(marked), tests_early))


def counter_per_node(probe: SmallCase) -> Answers:
    def search(neighbours: Neighbours, seen: set[str], tests_early: bool, rises: str) -> int | None:
        queue, count = deque([(probe.begin, 0)]), 0
        while queue:
            word, own = queue.popleft()
            if word == probe.end:
                return count if rises in ("taken", "found") else own
            if rises == "taken":
                count += 1
            for near in neighbours(word):
                if near not in seen:
                    seen.add(near)
                    if rises != "taken":
                        count += 1
                    own += 1
                    if tests_early and near == probe.end:
                        return own if rises == "own" else count
                    queue.append((near, own if rises == "own" else count))
        return None

    moments = ["taken", "found", "stored", "own"]
    for (neighbours, marked), tests_early, rises in product(ways(probe), BOTH, moments):
        yield probe.answer(search(neighbours, set(marked), tests_early, rises))


def remove_while_iterating(probe: SmallCase) -> Answers:
    def search(drops_begin: bool, tests_first: bool) -> int | None:
        words = [word for word in probe.words if not drops_begin or word != probe.begin]
        queue = deque([(probe.begin, 0)])
        while queue and probe.end in probe.allowed:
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

    return (probe.answer(search(*way)) for way in product(BOTH, BOTH))


def dfs_first_path(probe: SmallCase) -> Answers:
    def stack(neighbours: Neighbours, seen: set[str], marks_late: bool) -> int | None:
        pending = [(probe.begin, 0)]
        seen = set() if marks_late else seen
        while pending:
            word, moves = pending.pop()
            if word == probe.end:
                return moves
            if marks_late and word in seen:
                continue
            fresh = [near for near in neighbours(word) if near not in seen]
            seen.update([word] if marks_late else fresh)
            pending += [(near, moves + 1) for near in fresh]
        return None

    def recursion(
        neighbours: Neighbours, seen: set[str], looks_ahead: bool, word: str = probe.begin
    ) -> int | None:
        if word == probe.end:
            return 0
        if looks_ahead and probe.end in neighbours(word):
            return 1
        for near in neighbours(word):
            if near not in seen:
                seen.add(near)
                if (rest := recursion(neighbours, seen, looks_ahead, near)) is not None:
                    return rest + 1
        return None

    for (neighbours, marked), choice in product(ways(probe), BOTH):
        yield probe.answer(stack(neighbours, set(marked), marks_late=choice))
        yield probe.answer(recursion(neighbours, set(marked), looks_ahead=choice))


def dfs_memo(probe: SmallCase) -> Answers:
    def best(
        neighbours: Neighbours,
        on_path: frozenset[str],
        memo: dict[str, float],
        word: str = probe.begin,
    ) -> float:
        if word == probe.end:
            return 0
        if word not in memo:
            onward = [near for near in neighbours(word) if near not in on_path]
            lengths = [best(neighbours, on_path | {near}, memo, near) + 1 for near in onward]
            memo[word] = min(lengths, default=inf)
        return memo[word]

    for way in ways(probe):
        moves = best(*way, {})
        yield probe.answer(None if moves == inf else int(moves))


def bidirectional_per_node(probe: SmallCase) -> Answers:
    def search(neighbours: Neighbours, tests_early: bool, smaller_first: bool) -> int | None:
        depths = [{probe.begin: 0}, {probe.end: 0}]
        queues, side = [deque([probe.begin]), deque([probe.end])], 1
        while all(queues) and probe.end in probe.allowed:
            smaller = 1 if len(queues[1]) < len(queues[0]) else 0
            side = smaller if smaller_first else 1 - side
            mine, theirs, word = depths[side], depths[1 - side], queues[side].popleft()
            if not tests_early and word in theirs:
                return mine[word] + theirs[word]
            for near in neighbours(word):
                if tests_early and near in theirs:
                    return mine[word] + 1 + theirs[near]
                if near not in mine:
                    mine[near] = mine[word] + 1
                    queues[side].append(near)
        return None

    return (probe.answer(search(*way)) for way in product(probe.orders, BOTH, BOTH))


def no_restore(probe: SmallCase) -> Answers:
    def neighbours(word: str) -> list[str]:
        last = probe.alphabet[-1]
        swaps = (last * i + c + word[i + 1 :] for i in range(len(word)) for c in probe.alphabet)
        return [near for near in swaps if near in probe.allowed]

    yield probe.answer(distance(probe, lambda *_: True, neighbours))


def erases_mid_layer(probe: SmallCase) -> Answers:
    def keeps_one_way_into_each_word(answer: object) -> bool:
        if not isinstance(answer, list) or any(it not in probe.ladders for it in answer):
            return False
        ways_in = {tuple(ladder[:stop]) for ladder in answer for stop in range(1, len(ladder))}
        distinct = len(set(map(tuple, answer))) == len(answer)
        one_each = len({way[-1] for way in ways_in}) == len(ways_in)
        return distinct and one_each and bool(answer) == bool(probe.ladders)

    yield keeps_one_way_into_each_word


def reversed_ladders(probe: SmallCase) -> Answers:
    yield [ladder[::-1] for ladder in probe.ladders]


def omits_begin(probe: SmallCase) -> Answers:
    yield [ladder[1:] for ladder in probe.ladders]


def list_allows(probe: SmallCase) -> Answers:
    def listed(word: str) -> list[str]:
        near = (it for at in range(len(word)) for it in probe.candidates(word, at))
        return [it for it in near if it in probe.words]

    moves = distance(probe, lambda *_: True, listed)
    yield probe.answer(moves)
    yield probe.answer(moves if probe.end in probe.words else None)
    yield probe.answer(None if probe.begin in probe.words else moves)


def start_not_checked(probe: SmallCase) -> Answers:
    yield probe.answer(distance(probe, lambda *_: True))


def misses_solved(probe: SmallCase) -> Answers:
    for instead in (None, 2):
        yield probe.answer(instead if probe.moves == 0 else probe.moves)


def turning(probe: SmallCase, turns: Collection[int]) -> Answer:
    """The answer when a wheel's digit can only change by one of these amounts."""

    def may_move(word: str, near: str) -> bool:
        return int(near[changed(word, near)]) - int(word[changed(word, near)]) in turns

    return probe.answer(distance(probe, may_move) if probe.begin in probe.allowed else None)


def no_wrap(probe: SmallCase) -> Answers:
    return (turning(probe, turns) for turns in [(1, -1), (1, -1, 9), (1, -1, -9)])


def one_direction(probe: SmallCase) -> Answers:
    return (turning(probe, turns) for turns in [(1, -9), (-1, 9)])


def ignores_list(probe: SmallCase) -> Answers:
    moves = sum(min(int(digit), 10 - int(digit)) for digit in probe.end)
    yield moves
    yield moves if probe.begin in probe.allowed else -1
