"""The walkthrough of any folder with a solution.py: a recording of it, told by its walk.toml."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.judge.folder_code import CASES, ask
from wordladder_tui.judge.folder_referee import FolderReferee
from wordladder_tui.judge.progress import quietly
from wordladder_tui.lesson.filming import Narrated, narrated
from wordladder_tui.lesson.prediction import StepQuestion
from wordladder_tui.lesson.replay import Frame, Replay, Sentence, Zoom
from wordladder_tui.lesson.value_question import ValueQuestion
from wordladder_tui.lesson.walk_file import WalkFile, walk_file
from wordladder_tui.lesson.walkthrough import Walkthrough
from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE, CodeLanguage, code_language
from wordladder_tui.problems.listings import Listing, reference
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Answer, Difficulty, Puzzle
from wordladder_tui.tracing.pictures import Moment

STEPS_IN_A_HINT = 3
OPENING_STEPS, CLOSING_STEPS = 8, 3


class FilmReplay(Replay):
    zooms = (Zoom.NODE,)

    def __init__(self, puzzle: Puzzle, run: Narrated) -> None:
        self.puzzle, self.run = puzzle, run
        self.finish_tick = self.last_tick = len(run.film.steps) - 1

    def step_ends(self, zoom: Zoom) -> Sequence[int]:
        return range(self.finish_tick)


@dataclass(frozen=True)
class FilmFrame(Frame):
    replay: FilmReplay

    @property
    def moment(self) -> Moment:
        return Moment(self.replay.run.film, self.tick)


class RecordedWalkthrough(Walkthrough[Puzzle, FilmFrame]):
    """Each method may raise RefusalError, if the folder's code fails."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self._referee = problem, FolderReferee(problem, quietly)
        self._prepared: FilmFrame | None = None

    @cached_property
    def solver(self) -> Listing:
        listing = reference(self.problem, code_language(DEFAULT_CODE_LANGUAGE))
        assert listing
        return listing

    @cached_property
    def walk(self) -> WalkFile | None:
        return walk_file(self.problem, self.solver)

    def random_puzzle(self, difficulty: Difficulty, seed: int) -> Puzzle:
        if puzzle := self._made("example", [seed, list(Difficulty).index(difficulty)]):
            return puzzle
        if not self.problem.puzzles:
            raise ContentError(self.problem.folder, "", "it has no example to show")
        return Random(seed).choice(self.problem.puzzles)

    def showcase(self) -> tuple[Phrase, Puzzle] | None:
        puzzle = self._made("example", [0, len(Difficulty)])
        return (say("explorer.large"), puzzle) if puzzle else None

    def _made(self, task: str, request: list[int]) -> Puzzle | None:
        values = self.problem.has(CASES) and ask(self._referee, CASES, task, request, list[Any])
        return self._referee.puzzle_of(values, task) if values else None

    def answer(self, puzzle: Puzzle) -> Answer:
        if puzzle in (examples := self.problem.puzzles):
            return self._referee.cases(examples)[examples.index(puzzle)].expected
        name = f"{self._referee.suite_name}-{fingerprint(puzzle.as_json())}"
        return cached(name, list[Any], lambda: [self._referee.cases([puzzle])[0].expected])[0]

    def first_steps(self, puzzle: Puzzle) -> Phrase:
        sentences = [*self.dry_run(puzzle)][:STEPS_IN_A_HINT]
        return Phrase.joined((sentence.text for sentence in sentences), "\n", "\n")

    def dry_run(self, puzzle: Puzzle, watcher: Watcher | None = None) -> Iterator[Sentence]:
        def told() -> Iterator[Sentence]:
            first = self.first_frame(puzzle, watcher=watcher)
            middle = range(OPENING_STEPS, first.steps - CLOSING_STEPS)
            for step in range(first.steps):
                if step not in middle or len(middle) <= 2:
                    yield Sentence(f"step-{step}", self.sentence(first.at_step(step)), step)
                elif step == middle[-1]:
                    yield Sentence("and-so-on", say("trace.and_so_on"), step)

        name = f"{self._referee.suite_name}-{fingerprint(puzzle.as_json(), self.walk)}"
        return iter(cached(name, list[Sentence], lambda: [*told()]))

    def first_frame(
        self, puzzle: Puzzle, strategy: str = "", watcher: Watcher | None = None
    ) -> FilmFrame:
        if self._prepared and self._prepared.replay.puzzle == puzzle:
            return self._prepared
        referee = FolderReferee(self.problem, lambda _: watcher() if watcher else None)
        return FilmFrame(FilmReplay(puzzle, narrated(referee, self.solver, self.walk, puzzle)))

    def prepare(self, puzzle: Puzzle, watcher: Watcher | None = None) -> None:
        """Record now, so that `first_frame` of this puzzle starts no process."""
        self._prepared = self.first_frame(puzzle, watcher=watcher)

    def sentence(self, frame: FilmFrame) -> Phrase:
        run = frame.replay.run
        return say("explorer.cut") if frame.is_last and run.is_cut else run.sentence(frame.tick)

    def listing(self, frame: FilmFrame, language: CodeLanguage) -> Listing | None:
        """With no marks, only the solver's own lines can be lit."""
        return super().listing(frame, language) if self.walk else self.solver

    def lit_lines(self, frame: FilmFrame, listing: Listing) -> frozenset[int]:
        row = frame.moment.step.line - 1
        if listing.language == self.solver.language:
            return frozenset([row])
        return listing.lines_marked([self.solver.marks[row] or ""])

    def question(self, frame: FilmFrame) -> StepQuestion | None:
        run, step = frame.replay.run, frame.tick + 1
        if frame.is_last or not (run.narrations and (narration := run.narrations[step]).ask):
            return None
        answer = run.film.steps[step].variables.get(narration.answer)
        prompt = run.filled(narration.ask, step)
        return ValueQuestion(frame.replay.puzzle, step, prompt, answer, narration.choices)
