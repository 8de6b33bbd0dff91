"""The interviewer's own run of the learner's code. It is slow, so it touches no record."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.text import printable
from wordladder_tui.judge.judging import Judge, referee_of
from wordladder_tui.judge.progress import Progress, quietly
from wordladder_tui.judge.report import Trial
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.listening.answers import as_told
from wordladder_tui.mock.agenda import edge_case
from wordladder_tui.mock.record import EdgeCase, Result
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Arguments, Puzzle

LONGEST_TRACEABLE = 160
"""Characters of input that a person can still trace by hand."""


class Examination(NamedTuple):
    verdict: Verdict | None = None
    """None if there is no code, or nothing to run it with."""
    failure: EdgeCase | None = None
    """An input that it fails, if one is small enough to trace."""
    results: Sequence[Result] = ()
    """For each input that was asked about. Empty if the code does not build."""


def examine(
    problem: Problem,
    language: CodeLanguage,
    source: str,
    inputs: Sequence[Arguments],
    progress: Progress = quietly,
) -> Examination:
    if not source.strip():
        return Examination()
    try:
        judge = Judge(problem, language, progress)
        report = judge.submit(source)
        trials = judge.try_each(source, [problem.inputs.from_case(it) for it in inputs])
    except RefusalError:
        return Examination()
    # A mistake that shows only after other cases, as stale state does, cannot be traced on one.
    alone = report.failure and (report.shrunk or report.verdict is not Verdict.WRONG_ANSWER)
    failure = _to_trace(report.failure) if alone and report.failure else None
    results = [_result(it, _breaks_limits(problem, it.case.puzzle)) for it in trials]
    return Examination(report.verdict, failure, results)


def _to_trace(trial: Trial) -> EdgeCase | None:
    if len(json.dumps(trial.case.puzzle.as_case())) > LONGEST_TRACEABLE:
        return None
    case = edge_case(None, trial.case.puzzle)
    case.result = _result(trial)
    return case


def _result(trial: Trial, breaks_limits: bool = False) -> Result:
    got, problem = trial.got, problem_of(trial.case.puzzle)
    text = printable(json.dumps(got, ensure_ascii=False), 80)
    return Result(trial.passed, text, as_told(problem, got), trial.stopped, breaks_limits)


def _breaks_limits(problem: Problem, puzzle: Puzzle) -> bool:
    try:
        with suppress(RefusalError):
            referee_of(problem).check_limits(puzzle)
    except InputError:
        return True
    return False
