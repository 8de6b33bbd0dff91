"""No wrong line and no wrong algorithm passes the follow-ups' cases."""

import heapq
from collections import deque
from functools import partial
from itertools import count, product

import pytest

from tests.catalogue import passes_suite
from tests.judge.samples import edited_reference
from wordladder_tui.problems.catalogue import load_problem

LOOP = "while queue:"
EVERYWHERE = [
    ("popleft()", "pop()"),
    ("queue.append(", "queue.appendleft("),
    ("queue.append(candidate)", "queue.append(candidate); break"),
    (LOOP, "while queue and len(queue) < 3:"),
]
COUNTING = [
    ("range(len(queue))", "range(1)"),
    ("level = 0", "level = 1"),
    ("level += 1", "level += 2"),
    ("            return -1", "            return 0"),
    ("level += 1\n        return -1", "level += 1\n        return level"),
]
SKIP = "if letter == original:"
RESTORE = ("letters[i] = original", "pass")
MUTANTS = {
    "word-ladder-ii": [
        *EVERYWHERE,
        RESTORE,
        *[(SKIP, f"if letter in (original, '{it}'):") for it in "amz"],
        *[(SKIP, f"if letter == original or i == {it}:") for it in range(5)],
        *[("in parents[word]:", f"in parents[word][{it}]:") for it in (":1", ":2", "-1:")],
        ("return ladders", "return ladders[:1000]"),
        ("[*ladder, word]", "[word, *ladder]"),
        ("queue.append(candidate)", "queue.append(candidate); words.remove(candidate)"),
        (LOOP, "while queue and len(parents) < 400:"),
    ],
    "gene-mutation": [
        *EVERYWHERE,
        *COUNTING,
        RESTORE,
        *[(SKIP, f"if letter in (original, '{it}'):") for it in "ACGT"],
        *[(SKIP, f"if letter == original or i == {it}:") for it in range(8)],
        *[(LOOP, f"while queue and level <= {it}:") for it in (4, 8, 9)],
        (SKIP, "if letter != endGene[i]:"),
        ("set(bank)", "set(bank[:9])"),
        ("set(bank)", "{*bank, endGene}"),
    ],
    "open-the-lock": [
        *EVERYWHERE,
        *COUNTING,
        *[("(1, 9)", it) for it in ("(1,)", "(9,)", "(1, 9, 2)")],
        *[("range(4)", it) for it in ("range(3)", "range(1, 4)")],
        *[(LOOP, f"while queue and level <= {it}:") for it in (10, 20, 40)],
        *[("set(deadends)", f"set(deadends[{it}])") for it in (":1", "1:", ":-1", ":100")],
        ('"0000" in blocked or ', ""),
        ("wheels[i] = original", "pass"),
        ("(int(original) + turn) % 10", "min(max(int(original) + (turn + 1) % 10 - 1, 0), 9)"),
    ],
}


def passes(problem, function):
    return passes_suite(problem, function)


@pytest.mark.parametrize("problem", MUTANTS)
def test_no_broken_reference_passes(problem):
    def survives(edits):
        namespace = {}
        exec(edited_reference("python", edits, problem), namespace)
        function = getattr(namespace["Solution"](), load_problem(problem).signature.function.name)
        try:
            return passes(problem, lambda puzzle: function(*puzzle.as_case().values()))
        except RecursionError:
            return False

    assert survives([])
    assert [edit for edit in MUTANTS[problem] if survives([edit])] == []


def apart(puzzle, word):
    return sum(a != b for a, b in zip(word, puzzle.end, strict=True))


def turns_left(puzzle, word, wraps=True):
    gaps = (abs(int(a) - int(b)) for a, b in zip(word, puzzle.end, strict=True))
    return sum(min(it, 10 - it) if wraps else it for it in gaps)


def best_first(puzzle, priority, newest_first):
    tick = count(0, -1 if newest_first else 1)
    heap, seen = [(0, 0, [puzzle.begin])], {puzzle.begin}
    while heap and not puzzle.graph.forbids(puzzle.begin):
        *_, path = heapq.heappop(heap)
        if path[-1] == puzzle.end:
            return path
        for near in puzzle.graph.by_letter_swap(path[-1]):
            if near not in seen:
                seen.add(near)
                heapq.heappush(heap, (priority(puzzle, near, len(path)), next(tick), [*path, near]))
    return None


def never_away(puzzle, left):
    queue, seen = deque([[puzzle.begin]]), {puzzle.begin}
    while queue and not puzzle.graph.forbids(puzzle.begin):
        if (path := queue.popleft())[-1] == puzzle.end:
            return path
        onward = {*puzzle.graph.by_letter_swap(path[-1])} - seen
        onward = sorted(it for it in onward if left(puzzle, it) <= left(puzzle, path[-1]))
        seen.update(onward)
        queue += [[*path, it] for it in onward]
    return None


def wrong_algorithms(left):
    priorities = {
        "greedy": lambda puzzle, word, _: left(puzzle, word),
        "greedy, then by moves": lambda puzzle, word, moves: (left(puzzle, word), moves),
        "an overestimate": lambda puzzle, word, moves: moves + 3 * left(puzzle, word),
        "alphabetical": lambda _, word, __: word,
    }
    for (name, priority), newest in product(priorities.items(), (False, True)):
        yield name, partial(best_first, priority=priority, newest_first=newest)
    yield "never away", partial(never_away, left=left)


@pytest.mark.parametrize("problem", ["word-ladder", *MUTANTS])
def test_no_wrong_algorithm_passes(problem):
    rules = load_problem(problem).inputs.rules

    def answer(path):
        if rules.returns == "ladders":
            return [path] if path else []
        return len(path or ()) - 1 + rules.first_level

    is_lock = problem == "open-the-lock"
    estimates = [turns_left, partial(turns_left, wraps=False), apart] if is_lock else [apart]
    algorithms = [it for left in estimates for it in wrong_algorithms(left)]
    survivors = [
        name for name, find in algorithms if passes(problem, lambda it, f=find: answer(f(it)))
    ]
    assert survivors == []
