"""The built-in problems, in the groups that tests go through."""

import pytest

from wordladder_tui.judge.judging import referee_of
from wordladder_tui.problems.catalogue import OURS, all_problems, load_problem

PROBLEMS = [problem for problem in all_problems() if problem.folder.parent == OURS]
SEARCHES = [problem for problem in PROBLEMS if problem.file.kind]
RECORDED = [problem for problem in PROBLEMS if not problem.file.kind]
GRIDS_AND_ORDERS = [problem for problem in SEARCHES if problem.file.kind != "ladder"]


def each_of(problems):
    return pytest.mark.parametrize("problem", problems, ids=lambda problem: problem.id)


def referee(problem_id):
    return referee_of(load_problem(problem_id))


def passes_suite(problem_id, answer_to):
    """`answer_to` takes a puzzle."""
    judging = referee(problem_id)
    return all(judging.is_right(case, answer_to(case.puzzle)) for case in judging.suite())
