"""A problem's solver at work: what drives its examples, hints, dry run and animation."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.prediction import StepQuestion
from wordladder_tui.lesson.replay import Frame, Sentence, Zoom
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.listings import Listing, reference
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Answer, Difficulty, Puzzle, compact_json

P = TypeVar("P", bound=Puzzle)
F = TypeVar("F", bound=Frame)


class Walkthrough(ABC, Generic[P, F]):
    problem: Problem
    scene = "film"
    """Which package of ui/explorer/scenes draws its frames."""

    # Puzzles

    @abstractmethod
    def random_puzzle(self, difficulty: Difficulty, seed: int) -> P:
        """Small enough to dry-run aloud. The same arguments give the same puzzle."""

    def showcase(self) -> tuple[Phrase, P] | None:
        """A large puzzle that is worth watching, with its name."""
        return None

    # Words

    @abstractmethod
    def answer(self, puzzle: P) -> Answer: ...

    def facts(self, puzzle: P) -> dict[str, object]:
        """The problem's placeholders, with those of this puzzle."""
        return self.problem.facts | {"answer": compact_json(self.answer(puzzle)).replace(",", ", ")}

    def example(self, puzzle: P) -> tuple[Phrase, Phrase | None]:
        """Its answer as the statement shows it, and why that is the answer."""
        return Phrase.same(compact_json(self.answer(puzzle))), None

    @abstractmethod
    def first_steps(self, puzzle: P) -> Phrase:
        """How the run begins, a step to a line, for the hint that shows it."""

    @abstractmethod
    def dry_run(self, puzzle: P, watcher: Watcher | None = None) -> Iterator[Sentence]: ...

    # Frames

    @property
    def strategies(self) -> Sequence[str]:
        """The ways that it can solve, the usual one first. None, if there is no choice."""
        return ()

    @abstractmethod
    def first_frame(self, puzzle: P, strategy: str = "", watcher: Watcher | None = None) -> F: ...

    @abstractmethod
    def sentence(self, frame: F) -> Phrase: ...

    def listing(self, frame: F, language: CodeLanguage) -> Listing | None:
        return reference(self.problem, language)

    @abstractmethod
    def lit_lines(self, frame: F, listing: Listing) -> frozenset[int]:
        """Of the listing, counted from 0."""

    @abstractmethod
    def question(self, frame: F) -> StepQuestion | None:
        """About what comes next, for a frame at the coarsest zoom."""

    def questions(self, frame: F) -> Iterator[tuple[F, StepQuestion]]:
        """From this frame on, each with the frame that it is asked at."""
        frame = frame.between_levels().zoomed(Zoom.LEVEL)
        for step in range(frame.step, frame.steps):
            if question := self.question(asked_at := frame.at_step(step)):
                yield asked_at, question


@cache
def walkthrough_of(problem: Problem) -> Walkthrough[Any, Any] | None:
    """None for a problem with no solver."""
    return problem.part("walkthrough", _recorded) if problem.has_solver else None


def random_puzzle(problem: Problem, difficulty: Difficulty, seed: int) -> Puzzle | None:
    """With no solver, the last example, if there is one."""
    if walkthrough := walkthrough_of(problem):
        puzzle: Puzzle = walkthrough.random_puzzle(difficulty, seed)
        return puzzle
    return next(reversed(problem.puzzles), None)


def count_questions(problem: Problem, puzzle: Puzzle | None) -> int:
    if not (puzzle and (walkthrough := walkthrough_of(problem))):
        return 0
    return len([*walkthrough.questions(walkthrough.first_frame(puzzle))])


def facts_about(problem: Problem, puzzle: Puzzle | None = None) -> dict[str, object]:
    """The placeholders of a puzzle, or else of the first example, as far as a solver gives them."""
    walkthrough, puzzle = walkthrough_of(problem), puzzle or next(iter(problem.puzzles), None)
    return walkthrough.facts(puzzle) if walkthrough and puzzle else problem.facts


def _recorded(problem: Problem) -> Walkthrough[Any, Any]:
    # It loads the judge, which a launch on a search problem can do without.
    module = import_module(f"{__package__}.recorded")
    walkthrough: Walkthrough[Any, Any] = module.RecordedWalkthrough(problem)
    return walkthrough
