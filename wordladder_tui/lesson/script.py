"""The speaking script, with every answer in it filled by the solver."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.core.search import Watcher
from wordladder_tui.families.problems import Problem, family_of
from wordladder_tui.families.puzzle import Puzzle
from wordladder_tui.lesson.listings import CodeLanguage
from wordladder_tui.lesson.script_files import WrittenLine, written_lines
from wordladder_tui.meaning.claim import Claim

DRY_RUN = "dry-run"
EDGE_CASES = "edge-cases"
CHEAT_SHEET = "cheat-sheet"
CORE_MARK = "★"


class Wording(Struct, frozen=True):
    problem: str
    line: str
    text: str
    cue: str = ""
    """In place of the Chinese."""
    earlier: tuple[str, ...] = ()
    """Versions that were kept before this one. They still count as right."""
    added_to: str | None = None
    """The stage, if the whole line is the learner's."""


@dataclass(frozen=True)
class Line:
    id: str
    """Stable through rewording. Lines with the same id are one card."""
    stage: str
    text: Phrase
    claim: Claim
    say: str | None = None
    """The English with its notation spelled out."""
    cue: Phrase | None = None
    """What prompts the line: a topic, or the interviewer's question."""
    reply: Phrase | None = None
    code: tuple[str, ...] = ()
    puzzle: Puzzle | None = None
    depth: int | None = None
    """How many moves into `puzzle` the line is. None is the end of the search."""
    core: bool = False
    """One of the few lines to learn first."""
    names_things: bool = False
    """Whether its words depend on the problem, although it may be one card."""
    own: Wording | None = None
    """The learner's, if `text` is theirs."""

    @property
    def name(self) -> str:
        """As `check --line` takes it."""
        return self.id.rpartition("/")[2]

    @property
    def aloud(self) -> str:
        return self.say or self.text.en

    @property
    def replaced(self) -> str | None:
        """The script's English, where the learner's has taken its place."""
        return self.claim.wordings[0] if self.own and not self.own.added_to else None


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
    facts = problem.family.facts(example) | structs.asdict(language.containers)
    lines = {
        stage: tuple(_line(problem, stage, line, facts) for line in written)
        for stage, written in written_lines(problem, tuple(stages)).items()
    }
    lines[DRY_RUN] = dry_run_lines(example)
    return {
        stage: Stage(stage, entry.title, entry.fill(), entry.seconds, lines[stage], entry.drilled)
        for stage, entry in stages.items()
        if lines[stage]
    }


def line_named(script: dict[str, Stage], name: str) -> Line:
    """By `stage.name`, or by its whole id."""
    lines = [line for stage in script.values() for line in stage.lines]
    wanted = name.strip().lower()
    if line := next((it for it in lines if wanted in (it.name, it.id)), None):
        return line
    near = get_close_matches(wanted[:100], [it.name for it in lines], cutoff=0)
    raise InputError("unknown_line", name=name, choices=", ".join(near))


def dry_run_lines(puzzle: Puzzle, watcher: Watcher | None = None) -> tuple[Line, ...]:
    prefix = f"{puzzle.problem_id}/{DRY_RUN}"
    return tuple(
        Line(
            f"{prefix}.{name}",
            DRY_RUN,
            text,
            Claim((text.en,)),
            puzzle=puzzle,
            depth=depth,
            core=True,
        )
        for name, text, depth in family_of(puzzle).dry_run(puzzle, watcher)
    )


def _line(problem: Problem, stage: str, written: WrittenLine, facts: dict[str, object]) -> Line:
    entry, puzzle = written.entry, None
    if entry.case:
        try:
            puzzle = problem.puzzle(entry.case)
        except InputError as error:
            raise content.ContentError(written.file, f"{written.table}.case", error) from None
        facts = facts | problem.family.facts(puzzle)

    def filled(texts: Iterable[str] | None) -> tuple[str, ...]:
        return tuple(Phrase.same(it).fill(**facts).en for it in texts or ())

    text = Phrase(entry.en or "", entry.zh or "").fill(**facts)
    aloud = filled([entry.say] if entry.say else ())
    wrong = tuple((entry.wrong or {}).items())
    return Line(
        written.id,
        stage,
        text,
        Claim((text.en, *aloud, *filled(entry.also)), filled(entry.must), wrong),
        say=aloud[0] if aloud else None,
        names_things=text.en != entry.en,
        cue=entry.cue and entry.cue.fill(**facts),
        reply=entry.reply and entry.reply.fill(**facts),
        code=entry.code or (),
        puzzle=puzzle,
        core=bool(entry.core),
    )
