"""One recording of a folder's solver, with a sentence for each step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.base.text import printable
from wordladder_tui.judge.build import built, refused_if_the_system_fails
from wordladder_tui.judge.cases import Case
from wordladder_tui.judge.compiling import CompileError
from wordladder_tui.judge.folder_code import FolderError, python
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.runner import Verdict, run
from wordladder_tui.lesson.walk_file import FILE, Narration, WalkFile
from wordladder_tui.problems.listings import Listing
from wordladder_tui.problems.problem import SOLVER, UNKNOWN, Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.tracing.guessing import film_of
from wordladder_tui.tracing.pictures import Film
from wordladder_tui.tracing.probes import with_probes
from wordladder_tui.tracing.recording import Recording, Step
from wordladder_tui.tracing.values import NodeRef, shown

MOST_STEPS, MOST_SECONDS = 5000, 3.0
LONGEST_SAID = 36


@dataclass(frozen=True)
class Narrated:
    problem: Problem
    film: Film
    narrations: Sequence[Narration]
    """In step with the film. Empty for a folder with no walk.toml."""
    is_cut: bool

    def sentence(self, index: int) -> Phrase:
        if self.narrations:
            return self.filled(self.narrations[index], index)
        step, before = self.film.steps[index], self.film.steps[max(index - 1, 0)].variables
        changed = [
            f"{name} = {said(value)}"
            for name, value in step.variables.items()
            if not index or before.get(name, value) != value or name not in before
        ]
        if not changed:
            return say("explorer.line_runs", line=step.line)
        return say("explorer.line_sets", line=step.line, changes=series(changed, 3))

    def filled(self, phrase: Phrase, index: int) -> Phrase:
        values = self.film.steps[index].variables.items()
        try:
            return phrase.fill(**{name: v if type(v) is int else _Said(v) for name, v in values})
        except (KeyError, ValueError, TypeError) as error:
            key = f"steps at {self.narrations[index].at}"
            raise ContentError(self.problem.folder / FILE, key, f"no value for {error}") from None


@dataclass
class _Said:
    """Worded only if a sentence uses it, since a drawn value may be large."""

    value: Any

    def __format__(self, _: str) -> str:
        return said(self.value)


def said(value: Any) -> str:
    """A value as it stands in a sentence."""
    if isinstance(value, NodeRef):
        return value.label
    if isinstance(value, tuple) and len(value) > LONGEST_SAID:
        value = type(value)(value[:LONGEST_SAID])
    return printable(value if isinstance(value, str) else shown(value), LONGEST_SAID)


def their_film(problem: Problem, steps: Sequence[Step], code: str) -> Film:
    """Of the learner's code, with the input drawn as the problem's own walkthrough draws it."""
    walk = content.load(problem.folder / FILE, WalkFile) if problem.has(FILE) else None
    first = walk.pictures[0].draw if walk and walk.pictures else None
    return film_of(steps, code, first, is_class=bool(problem.inputs.signature.methods))


def narrated(referee: Referee, solver: Listing, walk: WalkFile | None, puzzle: Puzzle) -> Narrated:
    problem, probed = referee.problem, with_probes(solver.code, solver.language)
    if not walk:
        recording, is_cut = _recording(referee, probed, puzzle)
        steps = _any(recording.steps(), problem)
        film = their_film(problem, steps, solver.code)
        return Narrated(problem, film, (), is_cut)
    by_line = {
        line: told
        for line, mark in enumerate(solver.marks, 1)
        if (told := [narration for narration in walk.steps if narration.at == mark])
    }
    wanted = {
        line: {*walk.drawn, *(name for narration in told for name in narration.expressions)}
        for line, told in by_line.items()
    }
    expressions = sorted(set().union(*wanted.values()))
    places = {line: sorted(map(expressions.index, names)) for line, names in wanted.items()}
    watch = f"judge_trace.watch({expressions!r}, {places!r})\n"
    recording, is_cut = _recording(referee, probed + watch, puzzle)
    steps, narrations = [], []
    for step in recording.probes():
        values = {expressions[int(place)]: value for place, value in step.variables.items()}
        if narration := next((n for n in by_line[step.line] if values.get(n.when)), None):
            steps.append(step._replace(variables=values))
            narrations.append(narration)
    film = Film(_any(steps, problem), walk.pictures, walk.values)
    return Narrated(problem, film, narrations, is_cut)


@refused_if_the_system_fails()
def _recording(referee: Referee, source: str, puzzle: Puzzle) -> tuple[Recording, bool]:
    """And whether it was cut short."""
    recording, cases = Recording(MOST_STEPS), [Case(puzzle, UNKNOWN, puzzle.size)]
    try:
        with built(python(), referee, source) as program:
            ran = run(program, cases, referee.progress, [MOST_SECONDS], record=recording.add)
    except CompileError as error:
        raise FolderError(referee.problem, SOLVER, error.reason and error.reason.en) from None
    if ran.stopped in (Verdict.RUNTIME_ERROR, Verdict.COMPILE_ERROR):
        raise FolderError(referee.problem, SOLVER, f"it fails on {puzzle.one_line(120)}")
    return recording, recording.is_full or bool(ran.stopped)


def _any(steps: list[Step], problem: Problem) -> list[Step]:
    if not steps:
        raise FolderError(problem, SOLVER, "no step of it was recorded on this input")
    return steps
