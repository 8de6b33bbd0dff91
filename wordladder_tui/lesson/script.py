"""The speaking script, with every answer in it filled by the solver."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.frames import misfit
from wordladder_tui.lesson.script_files import PUZZLE_FACTS, WrittenLine, written_lines
from wordladder_tui.lesson.walkthrough import facts_about, walkthrough_of
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle

RESTATE, CLARIFY, APPROACH, CODE = "restate", "clarify", "approach", "code"
DRY_RUN, EDGE_CASES, COMPLEXITY, FOLLOW_UP = "dry-run", "edge-cases", "complexity", "follow-up"
CODE_REVIEW = "code-review"
IN_FRAMES, CHEAT_SHEET = "in-frames", "cheat-sheet"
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
    """How many steps into `puzzle` the line is. None is the end."""
    core: bool = False
    """One of the few lines to learn first."""
    names_things: bool = False
    """Whether its words depend on the problem, although it may be one card."""
    frame: str = ""
    """The frame that it fills."""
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
    """The stages that have lines, in order. The dry run is of the first example."""
    stages = dict(written_stages(problem, language))
    if problem.puzzles:
        stages[DRY_RUN] = replace(stages[DRY_RUN], lines=dry_run_lines(problem.puzzles[0]))
    return {name: stage for name, stage in stages.items() if stage.lines}


@cache
def written_stages(problem: Problem, language: CodeLanguage) -> dict[str, Stage]:
    """Every stage, with the dry run left empty, since that takes a run of the solver."""
    entries = _stage_entries()
    words = problem.facts | structs.asdict(language.containers)
    return {
        name: Stage(
            name,
            entries[name].title,
            entries[name].fill(),
            entries[name].seconds,
            tuple(_line(problem, name, line, words) for line in written),
            entries[name].drilled,
        )
        for name, written in written_lines(problem, tuple(entries)).items()
    }


def check_written(problem: Problem) -> None:
    """Raises ContentError for a fault that shows without running the solver."""
    for lines in written_lines(problem, tuple(_stage_entries())).values():
        for _, entry, file, table in lines:
            if entry.case:
                problem.puzzle(entry.case, file, f"{table}.case")
            if entry.frame and (fault := misfit(entry.frame, entry.en)):
                raise content.ContentError(file, f"{table}.frame", fault)


@cache
def _stage_entries() -> dict[str, _StageEntry]:
    return content.load_table("script/stages.toml", _StageEntry, ())


def line_named(script: dict[str, Stage], name: str) -> Line:
    """By `stage.name`, or by its whole id."""
    lines = [line for stage in script.values() for line in stage.lines]
    wanted = name.strip().lower()
    if line := next((it for it in lines if wanted in (it.name, it.id)), None):
        return line
    near = get_close_matches(wanted[:100], [it.name for it in lines], cutoff=0)
    raise InputError("unknown_line", name=name, choices=", ".join(near))


def dry_run_lines(puzzle: Puzzle, watcher: Watcher | None = None) -> tuple[Line, ...]:
    """None at all for a problem with no solver."""
    prefix, walkthrough = f"{puzzle.problem_id}/{DRY_RUN}", walkthrough_of(problem_of(puzzle))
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
        for name, text, depth in (walkthrough.dry_run(puzzle, watcher) if walkthrough else ())
    )


def _line(problem: Problem, stage: str, written: WrittenLine, facts: dict[str, object]) -> Line:
    entry, key = written.entry, f"{written.table}.case"
    puzzle = problem.puzzle(entry.case, written.file, key) if entry.case else None
    if PUZZLE_FACTS.intersection(re.findall(r"{(\w+)", repr(entry))):
        facts = facts | facts_about(problem, puzzle)

    def filled(phrase: Phrase) -> Phrase:
        try:
            return phrase.fill(**facts)
        except (KeyError, ValueError) as error:
            raise content.ContentError(written.file, written.table, f"no {error}") from None

    def in_english(texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(filled(Phrase.same(text)).en for text in texts if text)

    text, aloud = filled(Phrase(entry.en, entry.zh)), in_english([entry.say])
    wordings = (text.en, *aloud, *in_english(entry.also))
    return Line(
        written.id,
        stage,
        text,
        Claim(
            wordings,
            in_english(entry.must),
            tuple(entry.wrong.items()),
            entry.keys,
            facts_of(problem).terms,
        ),
        say=aloud[0] if aloud else None,
        names_things=text.en != entry.en,
        cue=entry.cue and filled(entry.cue),
        reply=entry.reply and filled(entry.reply),
        code=entry.code,
        puzzle=puzzle,
        core=entry.core,
        frame=entry.frame,
    )
