"""Making a failing input small enough to think about."""

from collections.abc import Callable, Sequence

from wordladder_tui.base.system import system
from wordladder_tui.judge.cases import Case
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.runner import Run

BUDGET_SECONDS = 4.0
WORK_IN_A_BATCH = 6000


def wrong_cases(run: Run) -> list[Case]:
    judged = zip(run.cases, run.flaws, strict=False)
    return [case for case, flaw in judged if flaw and flaw.is_sure]


def shrink(referee: Referee, case: Case, attempt: Callable[[Sequence[Case], float], Run]) -> Case:
    """Starting a process costs more than running a case, so each run tries many candidates."""
    deadline = system.awake_seconds() + BUDGET_SECONDS
    candidates = referee.smaller(case)
    while system.awake_seconds() < deadline:
        batch, work = [], 0
        while work < WORK_IN_A_BATCH and (candidate := next(candidates, None)):
            batch.append(candidate)
            work += max(candidate.work, 20)
        if not batch:
            break
        if failing := wrong_cases(attempt(batch, deadline - system.awake_seconds())):
            case = min(failing, key=referee.size_of)
            candidates = referee.smaller(case)
    return case
