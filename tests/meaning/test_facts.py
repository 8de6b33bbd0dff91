"""Methods and costs, as they are parsed and held against a problem's facts."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalogue import PROBLEMS, each_of
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.script import line_named, written_stages
from wordladder_tui.meaning.assertions import assertions_in
from wordladder_tui.meaning.check import check
from wordladder_tui.meaning.costs import costs_in
from wordladder_tui.meaning.formulas import formula_of
from wordladder_tui.meaning.methods import methods_chosen
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language


def script(problem):
    return written_stages(load_problem(problem), code_language("python"))


def rows(name):
    """Model-written and model-labelled. The rules were fitted to them."""
    return [
        row.split("|") for row in Path(__file__).with_name(name).read_text("utf-8").splitlines()
    ]


@pytest.mark.parametrize(
    ("said", "formula"),
    [
        ("big O of N times L square, N is how many", "n * l^2"),
        ("O(nlogn)", "n log n"),
        ("O(n + n log n)", "n log n"),
        ("O(26 * L * N)", "n * l"),
        ("O of m n", "m * n"),
        ("O(amount * len(coins))", "a * c"),
        ("O(amount times number of coins)", "a * c"),
        ("O of amount times the number of coins", "a * c"),
        ("O of n times word length", ""),
        ("two to the power of n", "2^n"),
        ("O of one", "1"),
        ("quadratic time", "n^2"),
    ],
)
def test_a_cost_is_read_however_it_is_said(said, formula):
    assert [cost.formula.terms for cost in costs_in(said)] == [formula_of(formula).terms]


@given(st.lists(st.sampled_from([*"nm2^*+/()! ", "log", "root"]), max_size=12).map("".join))
def test_any_formula_is_read_or_left_unread(written):
    formula = formula_of(written)
    assert formula.is_same_as(formula) == bool(formula.terms)
    assert not formula.differs_from(formula)


@pytest.mark.parametrize(
    ("said", "chosen"),
    [
        ("I use a priority queue", ["heap"]),
        ("It is a binary search tree, and the array is sorted", []),
        ("Greedy doesn't work, so I use DP", ["dynamic programming"]),
        ("Instead of DFS I use BFS", ["bfs"]),
    ],
)
def test_a_method_that_is_turned_down_is_not_chosen(said, chosen):
    assert methods_chosen(said) == chosen


@pytest.mark.parametrize(
    ("problem", "line", "said"),
    [
        (
            "word-ladder",
            "complexity.time",
            "I think time is big O of N times L square, "
            "N is how many words and L is the word length.",
        ),
        (
            "rotting-oranges",
            "approach.minutes",
            "One layer of BFS is, like, means one minute pass.",
        ),
        ("open-the-lock", "restate.forbidden", "And the dead end, we are not allow to touch it."),
    ],
)
def test_right_sentences_in_a_learners_english_are_not_wrong(problem, line, said):
    assert check(line_named(script(problem), line).claim, said).outcome != "wrong"


@pytest.mark.parametrize(
    ("problem", "said", "is_right"),
    [
        ("coin-change", "Time is O(amount * n) because two loops.", True),
        ("number-of-islands", "Two nested loops scan it, so the time is O(m * n).", True),
        ("daily-temperatures", "I use a stack. It has two loops, yet the time is O(n).", True),
        ("two-sum", "I use two nested loops, and the time is O(n).", False),
        ("coin-change", "Brute force with two loops has time O(amount * n).", False),
    ],
)
def test_nested_loops_need_not_be_the_brute_force(problem, said, is_right):
    found = assertions_in(said, facts_of(load_problem(problem)))
    assert ("time" in found.right_costs, "cost.time" in found.challenges) == (
        is_right,
        not is_right,
    )


@pytest.mark.parametrize(("cost", "is_right"), [("m + n", False), ("V + E", True), ("r * c", True)])
def test_a_grids_sides_are_not_its_nodes_and_edges(cost, is_right):
    found = assertions_in(
        f"It takes O({cost}) time on an m by n grid.", facts_of(load_problem("rotting-oranges"))
    )
    assert bool(found.right_costs) == is_right


@each_of(PROBLEMS)
def test_no_line_of_ours_is_called_false(problem):
    stages = script(problem.id)
    for stage in ("approach", "complexity", "wrap-up", "in-frames"):
        for line in stages[stage].lines:
            challenges = assertions_in(line.text.en, facts_of(problem)).challenges
            assert [name for name in challenges if not name.startswith("doubt")] == [], line.id


def test_the_labelled_lines_keep_their_verdicts():
    right, near = Counter(), Counter()
    for problem, name, said, missed in rows("lines.txt"):
        claim = line_named(script(problem), name).claim
        right[check(claim, said).outcome] += 1
        near[check(claim, missed).outcome] += 1
    assert right["right"] >= 0.65 * right.total() and right["wrong"] <= 0.01 * right.total()
    assert near["right"] <= 0.03 * near.total()


def test_the_labelled_answers_keep_their_challenges():
    challenged, total = Counter(), Counter()
    for problem, stage, label, said in rows("answers.txt"):
        role = "time" if stage == "complexity" else None
        challenged[label] += bool(
            assertions_in(said, facts_of(load_problem(problem)), role=role).challenges
        )
        total[label] += 1
    assert challenged["false"] >= 0.8 * total["false"]
    assert challenged["sound"] <= 0.02 * total["sound"]
