"""The judge on the grid problems: what passes, what is named, and what is drawn."""

import pytest

from tests.judge.samples import edited_reference, samples
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language, code_languages

GRIDS = ("shortest-path-in-binary-matrix", "rotting-oranges", "number-of-islands")
PATH, ORANGES, ISLANDS = GRIDS
SAMPLES = {it.id: it.values[0] for it in samples("grids.toml")}
POP, TRY, RESULT = "row, col = queue.popleft()", "in DIRECTIONS:", "-1 if fresh else minutes"
CORNERS = "grid[0][0] == 1 or grid[n - 1][n - 1] == 1"
LAST = "level += 1\n        return -1"
FORWARD = (TRY, "in [it for it in DIRECTIONS if min(it) >= 0]:")
DIAGONALS = (TRY, "in DIRECTIONS + [(1, 1), (1, -1), (-1, 1), (-1, -1)]:")
FOUR = (TRY, "in [it for it in DIRECTIONS if 0 in it]:")
LONE = """any(
            grid[i][j] == 1 and not any(
                0 <= i + a < m and 0 <= j + b < n and grid[i + a][j + b] for a, b in DIRECTIONS)
            for i in range(m) for j in range(n))"""
# The problem, the name that is due, and the edits to its reference or to a sample.
MISTAKES = [
    (PATH, "four_directions", FOUR),
    (PATH, "right_and_down", FORWARD),
    *[
        (PATH, "missing_direction", (TRY, f"in DIRECTIONS[:{it}] + DIRECTIONS[{it + 1}:]:"))
        for it in range(8)
    ],
    (PATH, "skips_an_edge", ("0 <= r < n and 0 <= c", "0 < r < n and 0 < c")),
    (PATH, "blocked_start", (CORNERS, "False")),
    (PATH, "blocked_start", ("grid[0][0] == 1 or ", "")),
    (
        PATH,
        "blocked_goal",
        (CORNERS, "grid[0][0]"),
        ("grid[r][c] == 0", "(grid[r][c] == 0 or r == c == n - 1)"),
    ),
    (PATH, "goal_before_block", (CORNERS, f"n > 1 and ({CORNERS})")),
    (PATH, "misses_single_cell", ("if row == n - 1", "if level > 1 and row == n - 1")),
    (PATH, "counts_steps", ("level = 1", "level = 0")),
    (PATH, "one_too_many", ("return level", "return level + 1")),
    (PATH, "zero_for_impossible", (LAST, "level += 1\n        return 0")),
    (PATH, "no_return", (LAST, "level += 1")),
    (PATH, "returns_the_counter", (LAST, "level += 1\n        return level")),
    (PATH, "overcounts", ("range(len(queue))", "range(1)")),
    (PATH, "four_directions+counts_steps", FOUR, ("level = 1", "level = 0")),
    (PATH, None, ("col + dc", "col + dr")),
    (PATH, None, ("return level", "return max(level, 2)")),
    (PATH, None, ("queue.append((r, c))", "pass")),
    (PATH, None, ("return level", "return min(level, 5)")),
    (PATH, None, ("level = 1", "level = 0"), ("range(len(queue))", "range(1)")),
    (PATH, None, ("row + dr, col + dc", "row + dr, row + dc")),
    (ORANGES, "diagonals", DIAGONALS),
    (ORANGES, "right_and_down", FORWARD),
    (ORANGES, "missing_direction", ("(0, -1)", "(0, 1)")),
    (ORANGES, "skips_an_edge", ("c < n", "c < n - 1")),
    (ORANGES, "one_source_only", ("== 2:", "== 2 and not queue:")),
    (ORANGES, "counts_last_level", ("queue and fresh", "queue")),
    (ORANGES, "one_too_few", (RESULT, RESULT + " - 1")),
    (ORANGES, "minus_one_for_nothing", ("queue and fresh", "queue"), (RESULT, RESULT + " - 1")),
    (ORANGES, "ignores_leftovers", (RESULT, "minutes")),
    (ORANGES, "only_lone_oranges", (RESULT, f"-1 if {LONE} else minutes")),
    (ORANGES, "zero_for_impossible", (RESULT, "0 if fresh else minutes")),
    (ORANGES, "overcounts", ("range(len(queue))", "range(1)")),
    (ORANGES, "always_gives_up", ("fresh -= 1", "pass")),
    ("sweeps", "rots_within_a_sweep", ("deepcopy(grid)", "grid")),
    (ISLANDS, "diagonals", DIAGONALS),
    (ISLANDS, "right_and_down", FORWARD),
    (ISLANDS, "missing_direction", ("(-1, 0), ", "")),
    (ISLANDS, "skips_a_coast", ("0 <= r", "0 < r")),
    (ISLANDS, "compares_with_number", ('!= "1"', "!= 1"), ('== "1"', "== 1")),
    (ISLANDS, "counts_land", ('== "1"', "== 1")),
    (
        ISLANDS,
        "water_is_true",
        ('grid[i][j] != "1"', "not grid[i][j]"),
        (' == "1"', ""),
        *[('= "0"', "= 0")] * 2,
    ),
    (
        ISLANDS,
        "shared_rows",
        ("islands = 0", "islands = 0; seen = [[False] * n] * m"),
        ('!= "1"', '!= "1" or seen[i][j]'),
        ('grid[r][c] = "0"', 'grid[r][c] = "0"; seen[r][c] = True'),
    ),
    (ISLANDS, None, ("islands += 1", "pass")),
    (ISLANDS, None, ("islands += 1", "islands = 1")),
    (
        "recursion_in_python",
        "skips_a_coast",
        ("0 <= c", "0 < c"),
        ("sum(sink", "sum(grid[r][c] == '1' and 1 | sink"),
    ),
    ("union_find", "counts_every_union", (" and find(near) != find((r, c))", "")),
]


def edited(base, edits):
    """The problem, and the code of its reference or of a sample after these edits."""
    if base not in SAMPLES:
        return load_problem(base), edited_reference("python", edits, base)
    code = SAMPLES[base]["code"]
    for old, new in edits:
        assert old in code, old
        code = code.replace(old, new, 1)
    return load_problem(SAMPLES[base]["problem"]), code


def function_in(problem, code):
    namespace = {"inf": float("inf")}
    exec("from copy import *; from heapq import *; from itertools import *", namespace)
    exec(code, namespace)
    return namespace.get(problem.signature.function.name) or getattr(
        namespace["Solution"](), problem.signature.function.name
    )


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.one_in(4)
def test_any_right_method_passes_and_a_wrong_one_is_named(judge_for, name):
    sample = SAMPLES[name]
    report = judge_for(sample["language"], sample["problem"]).submit(sample["code"])
    assert (report.verdict == "accepted") == ("name" not in sample), report.output
    assert (report.diagnosis and report.diagnosis.id) == sample.get("name")
    if report.verdict == "wrong_answer":
        assert report.shrunk
        assert report.failure.case.puzzle.size <= 25


@pytest.mark.parametrize("language", [it.id for it in code_languages()])
@pytest.mark.one_in(3)
def test_endless_recursion_is_a_runtime_error_with_its_line(judge_for, language):
    lines = SAMPLES[f"recursion_in_{language}"]["code"].splitlines()
    code = "\n".join(it for it in lines if "grid[r][c] = " not in it)
    report = judge_for(language, ISLANDS).run_examples(code)
    # V8 can pass the time or the memory limit while it unwinds so deep a stack.
    if report.verdict in ("time_limit", "memory_limit") and language in (
        "javascript",
        "typescript",
    ):
        assert report.diagnosis.id == "slow_cycle"
    else:
        assert report.verdict == "runtime_error", report
        assert report.line


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda it: f"{it[0]}-{it[1]}")
def test_mistakes_are_named_only_when_certain(mistake):
    base, name, *edits = mistake
    problem, code = edited(base, edits)
    function = function_in(problem, code)
    answered = [(case, function(**case.puzzle.as_case())) for case in referee_of(problem).probes()]
    assert not all(referee_of(problem).is_right(case, answer) for case, answer in answered)
    found = referee_of(problem).diagnose(code_language("python"), code, answered)
    assert (found and found.id) == name


@pytest.mark.parametrize("problem", [*map(load_problem, GRIDS)], ids=lambda it: it.id)
def test_the_models_are_right_until_a_mistake_is_applied(problem):
    for case in referee_of(problem).probes():
        probe = referee_of(problem).probe(case.puzzle)
        assert [it for it in range(-1, 41) if probe.fits(it)] == [case.expected]


SEEN = ('grid[r][c] = "0";', 'grid[r][c] = "0"; seen[r][c] = true;')
ROW = "new Array(n).fill(false)"


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("strictly_equals_number", [('!== "1"', "!== 1"), ('=== "1"', "=== 1")]),
        (None, [('!== "1"', "!= 1"), ('=== "1"', "== 1")]),
        ("array_as_key", [('=== "1"', '=== "1" && !seen.has([r, c])')]),
        ("shared_rows", [SEEN, ("let islands", f"let seen = Array(m).fill({ROW}), islands")]),
        (None, [SEEN, ("let islands", f"let seen = grid.map(() => {ROW}), islands")]),
    ],
)
def test_javascript_that_finds_no_land_is_told_apart_by_its_text(name, edits):
    problem, code = load_problem(ISLANDS), edited_reference("javascript", edits, ISLANDS)
    answered = [(case, 0) for case in referee_of(problem).probes()]
    found = referee_of(problem).diagnose(code_language("javascript"), code, answered)
    assert (found and found.id) == name


@pytest.mark.parametrize(
    ("problem", "edits"),
    [
        (PATH, [("grid[r][c] = 1", "pass"), (POP, POP + "; grid[row][col] = 1")]),
        (
            ISLANDS,
            [('grid[r][c] = "0"', "pass"), (POP, POP + "; grid[row][col] = 0")],
        ),
    ],
)
def test_marking_on_dequeue_meets_its_own_trap(judge_for, problem, edits):
    report = judge_for("python", problem).submit(edited_reference("python", edits, problem))
    assert report.verdict in ("time_limit", "memory_limit")
    assert report.diagnosis.id == "slow_diamonds"


def test_a_failure_on_a_larger_grid_shrinks_to_its_threshold(judge_for):
    code = edited_reference("python", [("while queue:", "while queue and level <= 12:")], PATH)
    failure = judge_for("python", PATH).submit(code).failure
    assert failure.got == -1
    assert 12 < failure.case.expected < 16
    assert len(failure.case.puzzle.rows) <= 13
