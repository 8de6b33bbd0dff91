"""The speaking script, with every answer in it filled by the solver."""

from dataclasses import dataclass
from functools import cache

from msgspec import structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solver import Strategy, Watcher, solve_puzzle
from wordladder_tui.lesson.dry_run import dry_run
from wordladder_tui.lesson.listings import CodeLanguage
from wordladder_tui.lesson.problems import Problem, problem_of
from wordladder_tui.lesson.script_files import WrittenLine, written_lines

DRY_RUN = "dry-run"
EDGE_CASES = "edge-cases"


@dataclass(frozen=True)
class Line:
    id: str
    """Stable through rewording. Lines with the same id are one card."""
    stage: str
    text: Phrase
    say: str | None = None
    """The English with its notation spelled out."""
    cue: Phrase | None = None
    """What prompts the line: a topic, or the interviewer's question."""
    reply: Phrase | None = None
    asks: tuple[str, ...] = ()
    """Patterns that a typed question must all match to count as this one."""
    code: tuple[str, ...] = ()
    puzzle: Puzzle | None = None
    depth: int | None = None
    """How many moves into `puzzle` the line is. None is the end of the search."""
    core: bool = False
    """One of the few lines to learn first."""


@dataclass(frozen=True)
class Stage:
    id: str
    title: Phrase
    advice: Phrase
    seconds: int
    lines: tuple[Line, ...]
    drilled: bool = True
    """False for a stage that is only read."""


class _StageEntry(Phrase, frozen=True):
    title: Phrase
    seconds: int
    drilled: bool = True


@cache
def script_of(problem: Problem, language: CodeLanguage) -> dict[str, Stage]:
    """The stages in order. The dry run is of the first example."""
    stages = content.load_table("script/stages.toml", _StageEntry, frozenset())
    example = problem.puzzles[0]
    facts = problem.facts_of(example, solve_puzzle(example)) | structs.asdict(language.containers)
    lines = {
        stage: tuple(_line(problem, stage, line, facts) for line in written)
        for stage, written in written_lines(problem.id, tuple(stages)).items()
    }
    lines[DRY_RUN] = dry_run_lines(example)
    return {
        stage: Stage(stage, entry.title, entry.fill(), entry.seconds, lines[stage], entry.drilled)
        for stage, entry in stages.items()
        if lines[stage]
    }


def dry_run_lines(puzzle: Puzzle, watcher: Watcher | None = None) -> tuple[Line, ...]:
    solution = solve_puzzle(puzzle, Strategy.SUBSTITUTION, watcher)
    prefix = f"{problem_of(puzzle).id}/{DRY_RUN}"
    return tuple(
        Line(f"{prefix}.{name}", DRY_RUN, text, puzzle=puzzle, depth=depth, core=True)
        for name, text, depth in dry_run(puzzle, solution)
    )


def _line(problem: Problem, stage: str, written: WrittenLine, facts: dict[str, object]) -> Line:
    entry, puzzle = written.entry, None
    if entry.case:
        try:
            puzzle = problem.puzzle(entry.case)
        except InputError as error:
            raise content.ContentError(written.file, f"{written.table}.case", error) from None
        facts = facts | problem.facts_of(puzzle, solve_puzzle(puzzle))
    return Line(
        written.id,
        stage,
        Phrase(entry.en or "", entry.zh or "").fill(**facts),
        say=entry.say and Phrase.same(entry.say).fill(**facts).en,
        cue=entry.cue and entry.cue.fill(**facts),
        reply=entry.reply and entry.reply.fill(**facts),
        asks=entry.asks or (),
        code=entry.code or (),
        puzzle=puzzle,
        core=bool(entry.core),
    )
