"""The way through a mock: which stage comes next, and what the clock calls for."""

from random import Random

from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.script import (
    CLARIFY,
    CODE,
    CODE_REVIEW,
    DRY_RUN,
    EDGE_CASES,
    FOLLOW_UP,
    Stage,
)
from wordladder_tui.mock.agenda import agenda, rework_tasks
from wordladder_tui.mock.clarifying import Clarifying
from wordladder_tui.mock.code_review import CodeReview, read_code
from wordladder_tui.mock.coding import Coding, Reworking
from wordladder_tui.mock.discussion import Discussion, FollowUps
from wordladder_tui.mock.dry_run import DryRun
from wordladder_tui.mock.edge_cases import EdgeCases
from wordladder_tui.mock.interviewer import Interviewer
from wordladder_tui.mock.record import REWORK, Record, Rework, StageRecord
from wordladder_tui.mock.small_talk import Farewells, Introductions
from wordladder_tui.mock.storage import MockStore
from wordladder_tui.practice.budget import LONG
from wordladder_tui.practice.deck import card_of
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.problem import Problem

ANNOUNCED_MINUTES = (0, 5, 10)
WRAP_UP_MINUTES = 3
_INTERVIEWERS: dict[str, type[Interviewer]] = {
    "opening": Introductions,
    CLARIFY: Clarifying,
    CODE: Coding,
    DRY_RUN: DryRun,
    EDGE_CASES: EdgeCases,
    CODE_REVIEW: CodeReview,
    FOLLOW_UP: FollowUps,
    REWORK: Reworking,
    "closing": Farewells,
}


def interviewer_for(
    record: Record, stage: str, problem: Problem, script: dict[str, Stage]
) -> Interviewer:
    return _INTERVIEWERS.get(stage, Discussion)(record, stage, problem, script)


def leave_stage(interviewer: Interviewer, store: MockStore) -> None:
    record = interviewer.record
    if record.stage == CODE:
        code, language = store.code(record), code_language(record.code_language)
        record.code_method, record.code_lines = read_code(
            code, language, facts_of(interviewer.problem)
        )
        record.examined = False
    missed = map(card_of, interviewer.missed())
    record.due = [*dict.fromkeys([*(record.due or ()), *missed])]
    _step_on(record)
    if record.stage == REWORK:
        store.copy_code_for_rework(record)


def _step_on(record: Record) -> None:
    if record.back_from:
        record.stage, record.back_from = record.back_from, None
        record.stages[record.stage].closed = False
        return
    if record.stage == FOLLOW_UP:
        _offer_rework(record)
    names = [*record.stages]
    later = names[names.index(record.stage or "") + 1 :]
    record.stage = next((name for name in later if name in agenda()), None)


def time_to_announce(record: Record) -> int | None:
    """The minutes left, the first time that they are down to a round number."""
    left = record.minutes - record.seconds / 60
    unsaid = (mark for mark in ANNOUNCED_MINUTES if mark not in record.minutes_announced)
    passed = [mark for mark in unsaid if left <= mark]
    record.minutes_announced += passed
    # A mark that is well behind would be untrue to say.
    return next((mark for mark in passed if mark == 0 or mark - left < 1), None)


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
