"""Trying a whole problem folder: its files, its solver, its cases and its wrong solutions."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.judge.folder_code import CASES, answers_of
from wordladder_tui.judge.folder_referee import FolderReferee, mistakes_of
from wordladder_tui.judge.judging import Judge, referee_of
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.judge.toolchains import find_toolchain
from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.lesson.script import script_of
from wordladder_tui.lesson.soundness import read_every_file
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.problems.languages import (
    DEFAULT_CODE_LANGUAGE,
    CodeLanguage,
    code_language,
    code_languages,
)
from wordladder_tui.problems.listings import reference
from wordladder_tui.problems.problem import FILE, UNKNOWN, Problem
from wordladder_tui.problems.puzzle import Difficulty, compact_json

BRUTE_FORCE = "brute.py"


class Finding(NamedTuple):
    about: str
    """A file of the folder."""
    fault: Phrase | None = None
    remark: Phrase | None = None


class _FaultError(RefusalError):
    pass


def inspect(problem: Problem, languages: list[CodeLanguage] | None = None) -> Iterator[Finding]:
    """References in other languages are run in these, or else in all that are installed."""
    yield (files := _finding("*.toml", lambda: read_every_file(problem)))
    if files.fault or not problem.has_solver:
        return
    yield (examples := _finding(FILE, partial(_examples_agree, problem)))
    if examples.fault:
        return
    yield _finding("script.toml, hints.toml", partial(_text_fills, problem))
    yield _finding("walk.toml", partial(_walkthrough_runs, problem))
    referee = referee_of(problem)
    if isinstance(referee, FolderReferee) and referee.has_full_suite:
        yield _finding(CASES, partial(_cases_are_valid, referee))
        if problem.has(BRUTE_FORCE):
            yield _finding(BRUTE_FORCE, partial(_brute_force_agrees, referee))
    for language in code_languages() if languages is None else languages:
        if (listing := reference(problem, language)) and listing.language == language:
            name = f"solution{language.extensions[0]}"
            yield _finding(name, partial(_reference_passes, problem, language))
    for file in sorted((problem.folder / "wrong").glob("*.py")):
        yield _finding(f"wrong/{file.name}", partial(_is_caught, problem, file))
    for name in mistakes_of(problem):
        if not problem.has(f"wrong/{name}.py"):
            yield Finding(f"wrong/{name}.py", say("errors.file_missing", file=f"{name}.py"))


def _finding(about: str, check: Callable[[], Phrase | None]) -> Finding:
    try:
        return Finding(about, remark=check())
    except ContentError as error:
        return Finding(about, Phrase.same(str(error)))
    except RefusalError as error:
        return Finding(about, error.reason)


def _examples_agree(problem: Problem) -> None:
    referee = referee_of(problem)
    solved = zip(referee.cases(problem.puzzles), problem.written_answers, strict=True)
    for number, (case, written) in enumerate(solved, 1):
        if written is not UNKNOWN and referee.flaws([(case, written)])[0]:
            got = compact_json(case.expected)[:80]
            raise _FaultError(say("paste.example_differs", number=number, got=got))


def _text_fills(problem: Problem) -> None:
    script_of(problem, code_language(DEFAULT_CODE_LANGUAGE))
    for hint in hints_of(problem):
        hint.text(problem, next(iter(problem.puzzles), None))


def _walkthrough_runs(problem: Problem) -> None:
    if not (problem.puzzles and (walkthrough := walkthrough_of(problem))):
        return
    lines = script_of(problem, code_language(DEFAULT_CODE_LANGUAGE)).values()
    puzzles = [line.puzzle for stage in lines for line in stage.lines if line.puzzle]
    puzzles += [*problem.puzzles, *(walkthrough.random_puzzle(level, 0) for level in Difficulty)]
    for puzzle in dict.fromkeys(puzzles):
        first = walkthrough.first_frame(puzzle)
        for frame in map(first.at_step, range(first.steps)):
            walkthrough.sentence(frame)
        for _ in walkthrough.questions(first):
            pass


def _cases_are_valid(referee: FolderReferee) -> Phrase:
    puzzles = [case.puzzle for case in referee.suite()]
    for puzzle, is_valid in zip(puzzles, referee.are_valid(puzzles) or (), strict=False):
        if not is_valid:
            raise _FaultError(say("paste.invalid_case", case=puzzle.one_line(120)))
    return say("judge.cases", count=len(puzzles))


def _brute_force_agrees(referee: FolderReferee) -> None:
    cases = referee.probes()
    answers = answers_of(referee, BRUTE_FORCE, [case.puzzle for case in cases]).answers
    flaws = referee.flaws([*zip(cases, answers, strict=False)])
    index = next((at for at, flaw in enumerate(flaws) if flaw), len(answers))
    if index < len(cases):
        raise _FaultError(say("paste.brute_differs", case=cases[index].puzzle.one_line(120)))


def _reference_passes(problem: Problem, language: CodeLanguage) -> Phrase | None:
    try:
        find_toolchain(language)
    except RefusalError:
        return say("paste.not_tried", name=language.name)
    listing, solver = (
        reference(problem, each) for each in (language, code_language(DEFAULT_CODE_LANGUAGE))
    )
    assert listing and solver
    if missing := {*solver.marks} - {*listing.marks} - {None}:
        raise _FaultError(say("paste.mark_missing", mark=min(map(str, missing))))
    if not (report := Judge(problem, language).submit(listing.code)).verdict.is_solving:
        raise _FaultError(_described(report))
    return report.note


def _is_caught(problem: Problem, file: Path) -> Phrase:
    """One with an explanation must be named. One without is only too slow, or the like."""
    report = Judge(problem, code_language(DEFAULT_CODE_LANGUAGE)).submit(content.read(file))
    if report.verdict.is_pass or report.verdict is Verdict.COMPILE_ERROR:
        raise _FaultError(say("paste.not_caught", verdict=report.headline()))
    is_named = report.diagnosis and report.diagnosis.id == file.stem
    if file.stem in mistakes_of(problem) and not is_named:
        raise _FaultError(Phrase.joined([say("paste.not_named"), _described(report)]))
    return _described(report)


def _described(report: Report) -> Phrase:
    failure = report.failure and report.failure.case.puzzle.one_line(60)
    return Phrase.joined(
        [report.headline(), Phrase.same(failure or report.output[:200])], ": ", "："
    )
