"""What each known mistake answers.

A model takes a probe and yields one answer for each common way of making the mistake, always in
the same order. A solution is given the mistake's name only if it agrees with one of those ways on
every probe. In place of an answer, a model may yield a function that tests one.

A probe has `begin`, `end`, `words`, `allowed`, `alphabet`, `ladders` (the right ones), `moves`
(their length, or None), `orders` (neighbour functions, by letter and in other usual orders),
`candidates(word, position)`, and `answer(moves)`: what the problem returns for that many moves.
"""

from collections import deque
from itertools import product
from math import inf

BOTH = (False, True)


def distance(probe, may_move, neighbours=None):
    """The fewest moves when only some moves are made."""
    neighbours = neighbours or probe.orders[0]
    depth, queue = {probe.begin: 0}, deque([probe.begin])
    while queue:
        word = queue.popleft()
        for near in neighbours(word):
            if near not in depth and may_move(word, near):
                depth[near] = depth[word] + 1
                queue.append(near)
    return depth.get(probe.end)


def changed(word, near):
    return next(i for i in range(len(word)) if word[i] != near[i])


def apart(word, other):
    return sum(a != b for a, b in zip(word, other, strict=True))


def ways(probe, *choices):
    """Each neighbour order, with the begin word marked or not, and any further choices."""
    for neighbours, marked, *rest in product(probe.orders, BOTH, *choices):
        yield neighbours, {probe.begin} if marked else set(), *rest


def counts_steps(probe):
    yield probe.moves or 0


def counts_nodes(probe):
    yield probe.answer(None if probe.moves is None else probe.moves + 1)
    yield 0 if probe.moves is None else probe.moves + 1


def minus_one(probe):
    yield probe.moves + 1 if probe.moves else -1
    yield probe.moves + 1 if probe.moves else -(probe.end in probe.allowed)
    yield probe.moves + 1 if probe.moves else -(probe.end not in probe.allowed)


def zero_for_impossible(probe):
    yield probe.moves or 0
    yield probe.moves or 0 if probe.end in probe.allowed else -1
    yield probe.answer(probe.moves) if probe.end in probe.allowed else 0
    yield probe.moves or 0 if probe.begin in probe.allowed else -1


def no_return(probe):
    for nothing, checks_end in product([None, "undefined"], BOTH):
        returns = probe.moves is not None or (checks_end and probe.end not in probe.allowed)
        yield probe.answer(probe.moves) if returns else nothing


def string_identity(probe):
    yield probe.answer(None)


def no_z(probe):
    def may_move(word, near):
        return near[changed(word, near)] != "z"

    yield probe.answer(distance(probe, may_move))
    for by_size in BOTH:
        yield probe.answer(two_ended(probe, may_move, by_size))


def two_ended(probe, may_move, by_size):
    front, back, seen, moves = {probe.begin}, {probe.end}, {probe.begin, probe.end}, 0
    while front and back and probe.end in probe.allowed:
        if len(front) > len(back) if by_size else moves:
            front, back = back, front
        moves += 1
        grown = {near for word in front for near in probe.orders[0](word) if may_move(word, near)}
        if grown & back:
            return moves
        front = grown - seen
        seen |= front
    return None


def skips_position(probe):
    for skipped in (0, len(probe.begin) - 1):
        yield probe.answer(distance(probe, lambda a, b, at=skipped: changed(a, b) != at))


def end_not_checked(probe):
    def neighbours(word):
        return [*probe.orders[0](word), *([probe.end] if apart(word, probe.end) == 1 else [])]

    yield probe.answer(distance(probe, lambda *_: True, neighbours))


def needs_begin_listed(probe):
    yield probe.answer(probe.moves if probe.begin in probe.allowed else None)


def never_moves_away(probe):
    for allowance in (0, -1):

        def may_move(word, near, allowance=allowance):
            return apart(near, probe.end) <= apart(word, probe.end) + allowance

        yield probe.answer(distance(probe, may_move))


def two_word_shortcut(probe):
    ends = (probe.begin, probe.end)
    for special, moves in product([probe.words == ends, set(probe.words) == set(ends)], [None, 1]):
        yield probe.answer(moves if special else probe.moves)


def live_queue_length(probe):
    def search(neighbours, seen, tests_early):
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

    return (probe.answer(search(*way)) for way in ways(probe, BOTH))


def counter_per_node(probe):
    def search(neighbours, seen, tests_early, rises):
        queue, count = deque([(probe.begin, 0)]), 0
        while queue:
            word, own = queue.popleft()
            if word == probe.end:
                return count if rises in ("taken", "found") else own
            count += rises == "taken"
            for near in neighbours(word):
                if near not in seen:
                    seen.add(near)
                    count += rises != "taken"
                    own += 1
                    if tests_early and near == probe.end:
                        return own if rises == "own" else count
                    queue.append((near, own if rises == "own" else count))
        return None

    choices = ways(probe, BOTH, ["taken", "found", "stored", "own"])
    return (probe.answer(search(*way)) for way in choices)


def remove_while_iterating(probe):
    def search(drops_begin, tests_first):
        words = [word for word in probe.words if not drops_begin or word != probe.begin]
        queue = deque([(probe.begin, 0)])
        while queue and probe.end in probe.allowed:
            word, moves = queue.popleft()
            if word == probe.end or (tests_first and apart(word, probe.end) == 1):
                return moves + (word != probe.end)
            for near in words:
                if apart(word, near) == 1:
                    words.remove(near)
                    queue.append((near, moves + 1))
        return None

    return (probe.answer(search(*way)) for way in product(BOTH, BOTH))


def dfs_first_path(probe):
    def stack(neighbours, seen, marks_late):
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

    def recursion(neighbours, seen, looks_ahead, word=probe.begin):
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

    for search in (stack, recursion):
        yield from (probe.answer(search(*way)) for way in ways(probe, BOTH))


def dfs_memo(probe):
    def best(neighbours, on_path, memo, word=probe.begin):
        if word == probe.end:
            return 0
        if word not in memo:
            onward = [near for near in neighbours(word) if near not in on_path]
            lengths = [best(neighbours, on_path | {near}, memo, near) + 1 for near in onward]
            memo[word] = min(lengths, default=inf)
        return memo[word]

    for way in ways(probe):
        moves = best(*way, {})
        yield probe.answer(None if moves == inf else moves)


def bidirectional_per_node(probe):
    def search(neighbours, tests_early, smaller_first):
        depths = [{probe.begin: 0}, {probe.end: 0}]
        queues, side = [deque([probe.begin]), deque([probe.end])], 1
        while all(queues) and probe.end in probe.allowed:
            side = int(len(queues[1]) < len(queues[0])) if smaller_first else 1 - side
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


def no_restore(probe):
    def neighbours(word):
        last = probe.alphabet[-1]
        swaps = (last * i + c + word[i + 1 :] for i in range(len(word)) for c in probe.alphabet)
        return [near for near in swaps if near in probe.allowed]

    yield probe.answer(distance(probe, lambda *_: True, neighbours))


def erases_mid_layer(probe):
    def keeps_one_way_into_each_word(answer):
        if not isinstance(answer, list) or any(it not in probe.ladders for it in answer):
            return False
        ways_in = {tuple(ladder[:stop]) for ladder in answer for stop in range(1, len(ladder))}
        distinct = len(set(map(tuple, answer))) == len(answer)
        one_each = len({way[-1] for way in ways_in}) == len(ways_in)
        return distinct and one_each and bool(answer) == bool(probe.ladders)

    yield keeps_one_way_into_each_word


def reversed_ladders(probe):
    yield [ladder[::-1] for ladder in probe.ladders]


def omits_begin(probe):
    yield [ladder[1:] for ladder in probe.ladders]


def list_allows(probe):
    def listed(word):
        near = (it for at in range(len(word)) for it in probe.candidates(word, at))
        return [it for it in near if it in probe.words]

    moves = distance(probe, lambda *_: True, listed)
    yield probe.answer(moves)
    yield probe.answer(moves if probe.end in probe.words else None)
    yield probe.answer(None if probe.begin in probe.words else moves)


def start_not_checked(probe):
    yield probe.answer(distance(probe, lambda *_: True))


def misses_solved(probe):
    for instead in (None, 2):
        yield probe.answer(instead if probe.moves == 0 else probe.moves)


def turning(probe, turns):
    """The answer when a wheel's digit can only change by one of these amounts."""

    def may_move(word, near):
        return int(near[changed(word, near)]) - int(word[changed(word, near)]) in turns

    return probe.answer(distance(probe, may_move) if probe.begin in probe.allowed else None)


def no_wrap(probe):
    return (turning(probe, turns) for turns in [(1, -1), (1, -1, 9), (1, -1, -9)])


def one_direction(probe):
    return (turning(probe, turns) for turns in [(1, -9), (-1, 9)])


def ignores_list(probe):
    moves = sum(min(int(digit), 10 - int(digit)) for digit in probe.end)
    yield moves
    yield moves if probe.begin in probe.allowed else -1
