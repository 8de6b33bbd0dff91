"""What a new mock will hold: its stages, their time, and its puzzles."""

from functools import cache

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.lesson.script import EDGE_CASES, Stage, script_of
from wordladder_tui.lesson.walkthrough import count_questions, random_puzzle
from wordladder_tui.practice.mock.answers import as_told
from wordladder_tui.practice.mock.record import (
    CLARIFY,
    EdgeCase,
    Heading,
    MockMode,
    Record,
    StageRecord,
)
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Difficulty, Puzzle

SHORT, LONG = LENGTHS = (20, 45)


class AgendaItem(Phrase, frozen=True):
    """A stage as the interviewer sees it. Its text is what they say."""

    share: int
    """Of the whole time, in percent. With none, the stage is sat only if there is time."""
    heading: Heading
    also: tuple[str, ...] = ()
    """Other stages of the script whose lines belong here, where the problem has them."""
    with_code: bool = False
    """Whether the learner's code is in sight."""
    agreement: str = "agree"
    """Which of the interviewer's phrases ends it, when that has been earned."""
    title: Phrase | None = None
    """For a stage that the script does not have."""


class ReworkTask(Phrase, frozen=True):
    """Its text is what the interviewer asks for."""

    problems: tuple[str, ...]
    minutes: int
    judged_as: str | None = None
    """The problem whose judge it goes to, if not its own."""
    note: Phrase | None = None


@cache
def agenda() -> dict[str, AgendaItem]:
    return content.load_table("interviewer/agenda.toml", AgendaItem)


@cache
def rework_tasks() -> dict[str, ReworkTask]:
    return content.load_table("interviewer/rework.toml", ReworkTask, frozenset({"signature"}))


def title_of(stage: str, script: dict[str, Stage]) -> Phrase | None:
    """None for a stage that the content no longer has."""
    if stage in script:
        return script[stage].title
    return agenda()[stage].title if stage in agenda() else None


def new_record(
    problem: Problem,
    written_in: CodeLanguage,
    minutes: int,
    seed: int,
    now: float,
    mode: MockMode = MockMode.COACHED,
) -> Record:
    script = script_of(problem, written_in)
    puzzle = random_puzzle(problem, Difficulty.MEDIUM if minutes == LONG else Difficulty.EASY, seed)
    stages = {
        name: StageRecord(item.heading, minutes * 60 * item.share / 100)
        for name, item in agenda().items()
        if item.share
    }
    return Record(
        problem=problem.id,
        code_language=written_in.id,
        minutes=minutes,
        seed=seed,
        began=now,
        mode=mode,
        stages=stages,
        stage=next(iter(stages)),
        dry_run=puzzle.as_case() if puzzle else {},
        levels=count_questions(problem, puzzle),
        topics=len(script[CLARIFY].lines),
        edge_cases=[edge_case(it.id, it.puzzle) for it in script[EDGE_CASES].lines if it.puzzle],
    )


def edge_case(line: str | None, puzzle: Puzzle) -> EdgeCase:
    problem = problem_of(puzzle)
    (case,) = referee_of(problem).cases([puzzle])
    return EdgeCase(line, puzzle.as_case(), as_told(problem, case.expected))
