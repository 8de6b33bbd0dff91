"""The parts that a search problem brings in place of the usual ones. `Problem.part` asks here.

Each is imported on first use, since showing a problem needs neither the judge nor the tracer.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordladder_tui.base.content import ContentError
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.problem import FILE, Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.search.family import Family

if TYPE_CHECKING:
    from wordladder_tui.judge.progress import Progress
    from wordladder_tui.judge.report import Trial
    from wordladder_tui.search.judging import Judging
    from wordladder_tui.tracing.insight import Insight
    from wordladder_tui.tracing.recording import Step

KINDS = ("ladder", "grid", "order")


@cache
def inputs(problem: Problem) -> Family[Any, Any]:
    if (kind := problem.file.kind) not in KINDS:
        raise ContentError(problem.folder / FILE, "kind", f"it is one of {', '.join(KINDS)}")
    family: Family[Any, Any] = import_module(f"{__package__}.{kind}.family").FAMILY(problem)
    return family


walkthrough = inputs


def family_of(puzzle: Puzzle) -> Family[Any, Any]:
    return inputs(problem_of(puzzle))


def referee(problem: Problem, progress: "Progress" = lambda _: None) -> "Judging[Any]":
    module = import_module(f"{__package__}.{problem.file.kind}.judging")
    judging: Judging[Any] = module.JUDGING(inputs(problem), progress)
    return judging


def insight(problem: Problem, trial: "Trial", steps: Sequence["Step"]) -> "Insight":
    from wordladder_tui.search.insight import SearchInsight

    return SearchInsight(problem, trial, steps, referee(problem).space(trial.case.puzzle))
