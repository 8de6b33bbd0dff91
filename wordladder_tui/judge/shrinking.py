"""Making a failing input small enough to think about."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.system import system
from wordladder_tui.families.problems import Problem, family_of
from wordladder_tui.judge.cases import Case, case_of
from wordladder_tui.judge.runner import Run

BUDGET_SECONDS = 4.0
WORK_IN_A_BATCH = 6000


def size_of(case: Case) -> tuple[int, int, int]:
    return case.puzzle.size, case.work, family_of(case.puzzle).judging.bulk(case.puzzle)


def wrong_cases(run: Run) -> list[Case]:
    answered = zip(run.cases, run.answers, strict=False)
    return [case for case, answer in answered if not case.accepts(answer)]


def shrink(problem: Problem, case: Case, attempt: Callable[[Sequence[Case], float], Run]) -> Case:
    """Starting a process costs more than running a case, so each run tries many candidates."""
    deadline = system.awake_seconds() + BUDGET_SECONDS
    candidates = _smaller(problem, case)
    while system.awake_seconds() < deadline:
        batch, work = [], 0
        while work < WORK_IN_A_BATCH and (candidate := next(candidates, None)):
            batch.append(candidate)
            work += max(candidate.work, 20)
        if not batch:
            break
        if failing := wrong_cases(attempt(batch, deadline - system.awake_seconds())):
            case = min(failing, key=size_of)
            candidates = _smaller(problem, case)
    return case


def _smaller(problem: Problem, case: Case) -> Iterator[Case]:
    for puzzle in problem.family.judging.simplifications(case.puzzle):
        with suppress(InputError):
            if size_of(candidate := case_of(problem, puzzle)) < size_of(case):
                yield candidate
