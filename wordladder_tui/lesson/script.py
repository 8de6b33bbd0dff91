"""The speaking script, with every answer in it filled by the solver."""

from dataclasses import dataclass, replace
from functools import cache

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solver import Strategy, Watcher, solve_puzzle
from wordladder_tui.lesson.listings import CodeLanguage, Containers
from wordladder_tui.lesson.narration import dry_run
from wordladder_tui.lesson.problems import PUZZLE_FACTS, Example, Problem, problem_of

DRY_RUN = "dry-run"
EDGE_CASES = "edge-cases"
_SHARED = "script/shared.toml"
_FACTS = PUZZLE_FACTS | set(Containers.__struct_fields__)


@dataclass(frozen=True)
class Line:
    id: str
    """Stable through rewording. A line that problems share has the same id in each."""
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


@dataclass(frozen=True)
class Stage:
    id: str
    title: Phrase
    advice: Phrase
    seconds: int
    lines: tuple[Line, ...]


class _StageEntry(Phrase, frozen=True):
    title: Phrase
    seconds: int


class _LineEntry(Struct, frozen=True, forbid_unknown_fields=True):
    shared: bool = False
    en: str = ""
    zh: str = ""
    say: str | None = None
    cue: Phrase | None = None
    reply: Phrase | None = None
    asks: tuple[str, ...] = ()
    code: tuple[str, ...] = ()
    case: Example | None = None

    def __post_init__(self) -> None:
        if not self.shared and not (self.en and self.zh):
            raise ValueError(f"Object missing required field `{'zh' if self.en else 'en'}`")


@cache
def script_of(problem: Problem, language: CodeLanguage) -> dict[str, Stage]:
    """The stages in order. The dry run is of the first example."""
    file = f"problems/{problem.id}/script.toml"
    groups = content.load_groups(file, _LineEntry, _FACTS)
    stages = content.load_table("script/stages.toml", _StageEntry, frozenset())
    if unknown := groups.keys() - stages.keys():
        raise content.ContentError(file, min(unknown), "no such stage")
    example = problem.puzzles[0]
    facts = problem.facts_of(example, solve_puzzle(example)) | structs.asdict(language.containers)
    lines = {
        stage: tuple(_line(problem, stage, key, entry, facts) for key, entry in group.items())
        for stage, group in groups.items()
    }
    lines[DRY_RUN] = dry_run_lines(example)
    return {
        stage: Stage(stage, entry.title, entry.fill(), entry.seconds, lines[stage])
        for stage, entry in stages.items()
        if stage in lines
    }


def dry_run_lines(puzzle: Puzzle, watcher: Watcher | None = None) -> tuple[Line, ...]:
    solution = solve_puzzle(puzzle, Strategy.SUBSTITUTION, watcher)
    prefix = f"{problem_of(puzzle).id}/{DRY_RUN}"
    return tuple(
        Line(f"{prefix}.{name}", DRY_RUN, text, puzzle=puzzle, depth=depth)
        for name, text, depth in dry_run(puzzle, solution)
    )


def _line(
    problem: Problem, stage: str, key: str, entry: _LineEntry, facts: dict[str, object]
) -> Line:
    file, name = f"problems/{problem.id}/script.toml", f"{stage}.{key}"
    if entry.shared:
        if key not in _shared().get(stage, {}):
            raise content.ContentError(file, name, f"not in {_SHARED}")
        return replace(_line(problem, stage, key, _shared()[stage][key], {}), id=name)
    puzzle = None
    if entry.case:
        try:
            puzzle = problem.puzzle(entry.case)
        except InputError as error:
            raise content.ContentError(file, f"{name}.case", error) from None
        facts = facts | problem.facts_of(puzzle, solve_puzzle(puzzle))
    text = Phrase(entry.en, entry.zh).fill(**facts)
    reply = entry.reply.fill(**facts) if entry.reply else None
    extras = (entry.say, entry.cue, reply, entry.asks, entry.code, puzzle)
    return Line(f"{problem.id}/{name}", stage, text, *extras)


@cache
def _shared() -> dict[str, dict[str, _LineEntry]]:
    return content.load_groups(_SHARED, _LineEntry, frozenset())
