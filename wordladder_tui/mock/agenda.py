"""What a new mock will hold: its stages, their time, and its puzzles."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.script import EDGE_CASES, Stage, written_stages
from wordladder_tui.lesson.walkthrough import count_questions, random_puzzle
from wordladder_tui.listening.answers import as_told
from wordladder_tui.mock.record import EdgeCase, Heading, MockMode, Record, StageRecord
from wordladder_tui.practice.budget import LONG, SHORT
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import UNKNOWN, Problem
from wordladder_tui.problems.puzzle import Difficulty, Puzzle

MOST_STEPS = {SHORT: 3, LONG: 4}
"""Of a dry run, to be predicted."""
COACHED_MOCKS = 2


class AgendaItem(Phrase, frozen=True):
    """A stage as the interviewer sees it. Its text is what they say."""

    share: int
    """Of the whole time. With none, the stage is sat only if there is time."""
    heading: Heading
    is_technical: bool = True
    """A short mock has only these."""
    resumes: str | None = None
    """Which of the interviewer's phrases opens it, when some of it has been said already."""
    with_code: bool = False
    """Whether the learner's code is in sight."""
    agreement: str | None = None
    """Which of the interviewer's phrases ends it, when that has been earned."""
    title: Phrase | None = None
    """In place of the script's, if that has the stage."""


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
    own = agenda()[stage].title if stage in agenda() else None
    return own or (script[stage].title if stage in script else None)


def mode_after(mocks_sat: int) -> MockMode:
    """Of a mock that the plan chooses."""
    return MockMode.COACHED if mocks_sat < COACHED_MOCKS else MockMode.REAL


def new_record(
    problem: Problem,
    written_in: CodeLanguage,
    minutes: int,
    seed: int,
    now: float,
    mode: MockMode = MockMode.COACHED,
    *,
    is_surprise: bool = False,
) -> Record:
    script = written_stages(problem, written_in)
    puzzle = random_puzzle(problem, Difficulty.MEDIUM if minutes == LONG else Difficulty.EASY, seed)
    items = {
        name: item
        for name, item in agenda().items()
        if item.share and (item.is_technical or minutes == LONG)
    }
    seconds = minutes * 60 / sum(item.share for item in items.values())
    stages = {name: StageRecord(item.heading, item.share * seconds) for name, item in items.items()}
    cases = [edge_case(line.id, line.puzzle) for line in script[EDGE_CASES].lines if line.puzzle]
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
        levels=min(count_questions(problem, puzzle), MOST_STEPS[minutes]),
        edge_cases=cases,
        is_surprise=is_surprise,
        has_facts=bool(facts_of(problem).ways),
    )


def edge_case(line: str | None, puzzle: Puzzle) -> EdgeCase:
    problem = problem_of(puzzle)
    (case,) = referee_of(problem).cases([puzzle])
    is_known = case.expected is not UNKNOWN
    answer = as_told(problem, case.expected) if is_known else None
    return EdgeCase(line, puzzle.as_case(), answer, is_known=is_known)


def surprise_among(problems: Sequence[Problem], seen: Collection[str], seed: int) -> Problem | None:
    """One that the learner has not begun, of a pattern that is new to them if there is one."""
    unseen = [problem for problem in problems if problem.id not in seen and not problem.is_own]
    patterns = {problem.file.pattern for problem in problems if problem.id in seen}
    fresh = [problem for problem in unseen if problem.file.pattern not in patterns]
    return Random(seed).choice(fresh or unseen) if unseen else None
