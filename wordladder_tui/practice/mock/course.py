"""The way through a mock: which step comes next, and what the clock calls for."""

from random import Random

from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.script import DRY_RUN, Stage
from wordladder_tui.practice.mock.agenda import LONG, agenda, rework_tasks
from wordladder_tui.practice.mock.record import (
    CODE,
    FOLLOW_UP,
    REWORK,
    Record,
    Rework,
    StageRecord,
)

ANNOUNCED_MINUTES = (0, 5, 10)
WRAP_UP_MINUTES = 2


def step_on(record: Record) -> None:
    """A coached mock ticks each stage's lines after it. A real one keeps them all for the end."""
    if record.back_from:
        record.stage, record.back_from = record.back_from, None
        return
    if record.stage == FOLLOW_UP and not record.reviewing:
        _offer_rework(record)
    if record.is_real:
        steps = [(name, ticking) for ticking in (False, True) for name in record.stages]
    else:
        steps = [(name, ticking) for name in record.stages for ticking in (False, True)]
    later = steps[steps.index((record.stage or "", record.reviewing)) + 1 :]
    record.stage, record.reviewing = next(
        (
            (name, ticking)
            for name, ticking in later
            if name in agenda() and (record.stages[name].ticks or not ticking)
        ),
        (None, False),
    )


def lines_due(record: Record, script: dict[str, Stage]) -> list[str]:
    core = {it.id for stage in script.values() for it in stage.lines if it.core}
    return [it for it in record.missed if it in core or f"/{DRY_RUN}." in it]


def time_to_announce(record: Record) -> int | None:
    """The minutes left, the first time that they are down to a round number."""
    left = record.minutes - record.seconds / 60
    passed = [it for it in ANNOUNCED_MINUTES if left <= it and it not in record.minutes_announced]
    record.minutes_announced += passed
    # A mark that is well behind would be untrue to say.
    return next((it for it in passed if it == 0 or it - left < 1), None)


def _offer_rework(record: Record) -> None:
    left = record.minutes - record.seconds / 60 - WRAP_UP_MINUTES
    early = record.final_verdict is Verdict.ACCEPTED and record.stages[CODE].overrun < 0
    fitting = [
        (name, task)
        for name, task in rework_tasks().items()
        if record.problem in task.problems and task.minutes <= left
    ]
    if not (record.minutes == LONG and early and fitting):
        return
    name, task = Random(record.seed).choice(fitting)
    record.rework = Rework(name, task.judged_as or record.problem)
    stages = list(record.stages.items())
    place = list(record.stages).index(FOLLOW_UP) + 1
    stages.insert(place, (REWORK, StageRecord(agenda()[REWORK].heading, task.minutes * 60)))
    record.stages = dict(stages)
