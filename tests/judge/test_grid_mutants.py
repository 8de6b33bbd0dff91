"""No wrong line and no wrong algorithm passes the grid problems' cases."""

import heapq
from itertools import count, product

import pytest

from tests.catalogue import passes_suite
from tests.judge.test_grids import (
    CORNERS,
    ISLANDS,
    ORANGES,
    PATH,
    POP,
    RESULT,
    TRY,
    edited,
    function_in,
)
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.problems.catalogue import load_problem

PUSH, CHECK = "queue.append((r, c))", "if inside and"
EVERYWHERE = [
    (PUSH, PUSH + "; break"),
    (PUSH, "pass"),
    ("row + dr, col + dc", "row + dr, col + dr"),
    ("0 <= r", "-1 <= r"),
    ("0 <= c", "-1 <= c"),
    ("0 <= r", "1 <= r"),
    ("0 <= c", "1 <= c"),
    (TRY, "in DIRECTIONS + [(0, 2)]:"),
    *[(TRY, f"in DIRECTIONS[:{it}] + DIRECTIONS[{it + 1}:]:") for it in range(4)],
]
IN_ORDER = [("popleft()", "pop()"), (PUSH, "queue.appendleft((r, c))")]
OBLONG = [("r < m", "r < n"), ("c < n", "c < m"), ("r < m", "r < min(m, n)")]


def capped(what, *caps):
    return [(CHECK, f"if {what} < {cap} and inside and") for cap in caps]


MUTANTS = {
    PATH: [
        *EVERYWHERE,
        *IN_ORDER,
        *capped("level", "n", "2 * n", "10 * n", 256, 4096, "n * n // 3"),
        *capped("len(queue)", 3, 30, "n", 128),
        *capped("r", 64, 99),
        *capped("c", 64, 99),
        ("row == n - 1 and col", "row == n - 1 or col"),
        (CORNERS, CORNERS.replace(" or ", " and ")),
        (CORNERS, CORNERS + " or n > 1 and grid[0][1] and grid[1][0]"),
        (CHECK, "if inside and not (grid[row][c] and grid[r][col]) and"),
        ("return level", "return level % 256"),
        ("return level", "return max(level, 2)"),
    ],
    ORANGES: [
        *EVERYWHERE,
        *IN_ORDER,
        *OBLONG,
        *capped("minutes", "max(m, n)", "m + n", 30, 50),
        *capped("len(queue)", 3, 10, 20),
        *capped("r", 9),
        *capped("c", 9),
        *[("== 2:", f"== 2 and len(queue) < {it}:") for it in (2, 4, 8)],
        ("grid[r][c] == 1", "grid[r][c] != 2"),
        ("grid[r][c] = 2", "grid[row][col] = 2"),
        ("queue and fresh", "queue and fresh > 1"),
        (RESULT, "-1 if fresh > 1 else minutes"),
        (RESULT, RESULT + " or -1"),
        (RESULT, "-1 if fresh else max(minutes, 1)"),
    ],
    ISLANDS: [
        *EVERYWHERE,
        *OBLONG,
        *capped("len(queue)", 3, 30, 128),
        *capped("r", 128, 256, 299),
        *capped("c", 128, 256, 299),
        *capped("abs(r - i) + abs(c - j)", 10, 500),
        *[(CHECK, f"if {it} and inside and") for it in ("c >= j", "r >= row")],
        *[(f"range({it})", f"range({to})") for it in "mn" for to in (f"1, {it}", f"{it} - 1")],
        *[("return islands", f"return islands % {it}") for it in (256, 32768)],
        ("return islands", "return max(islands, 1)"),
        ("continue", "break"),
        (POP, POP + "; queue.clear()"),
    ],
}


def passes(problem, function):
    try:
        return passes_suite(problem.id, lambda puzzle: function(**puzzle.as_case()))
    except IndexError:
        return False


@pytest.mark.parametrize("problem", MUTANTS)
def test_no_broken_reference_passes(problem):
    def survives(*edits):
        loaded, code = edited(problem, edits)
        return passes(loaded, function_in(loaded, code))

    assert survives()
    assert [edit for edit in MUTANTS[problem] if survives(edit)] == []


def best_first(priority, newest_first):
    def search(grid):
        last, tick = len(grid) - 1, count(0, -1 if newest_first else 1)
        heap = [] if grid[0][0] else [(0, 0, 1, 0, 0)]
        while heap:
            *_, cells, row, column = heapq.heappop(heap)
            if row == column == last:
                return cells
            for r, c in product(range(row - 1, row + 2), range(column - 1, column + 2)):
                if 0 <= r <= last and 0 <= c <= last and not grid[r][c]:
                    grid[r][c] = 1
                    rank = priority(cells, last - r, last - c)
                    heapq.heappush(heap, (rank, next(tick), cells + 1, r, c))
        return -1

    return search


def test_no_wrong_way_across_passes():
    priorities = {
        "by distance, which is right": lambda cells, *_: cells,
        "greedy": lambda _, *left: max(left),
        "Manhattan": lambda cells, *left: cells + sum(left),
        "Euclidean": lambda cells, down, right: cells + abs(complex(down, right)),
        "a right estimate, but marked when queued": lambda cells, *left: cells + max(left),
    }
    survivors = {
        name
        for (name, priority), newest in product(priorities.items(), (False, True))
        if passes(load_problem(PATH), best_first(priority, newest))
    }
    assert survivors == {"by distance, which is right"}


def test_no_wrong_way_to_merge_or_to_rot_passes():
    wrong = [
        ("union_find", ("parent[find(near)] =", "parent[near] =")),
        ("union_find", ("find(near) != find((r, c))", "parent[near] != parent[r, c]")),
        ("recursion_that_keeps_the_earliest_minute", ("> minute", "== inf")),
        ("sweeps", ("in count()", "in range(m + n)")),
    ]
    for base, edit in wrong:
        problem, code = edited(base, [edit])
        assert not passes(problem, function_in(problem, code)), edit


@pytest.mark.parametrize("problem", MUTANTS)
def test_the_suite_reaches_the_limits_and_has_many_tiny_cases(problem):
    loaded = load_problem(problem)
    sizes = [it.puzzle.size for it in referee_of(loaded).suite()]
    assert max(sizes) == loaded.inputs.limits.max_side**2
    assert sum(it <= 40 for it in sizes) >= 300
