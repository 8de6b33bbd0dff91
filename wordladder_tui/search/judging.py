"""The referee of a search problem. Its answers come from the one BFS."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from types import ModuleType
from typing import Any, Generic, TypeVar

from wordladder_content.mistakes import Probe

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.judge.cases import TINY, Answered, Case, Diagnosis, Flaw
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.referee import Referee
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.puzzle import Answer, Puzzle
from wordladder_tui.search.diagnosis import KnownMistakes
from wordladder_tui.search.family import Family
from wordladder_tui.search.space import Space
from wordladder_tui.search.suite import spec_of, suite_name, suite_of

P = TypeVar("P", bound=Puzzle)


class Judging(Referee, ABC, Generic[P]):
    knows_every_answer = has_full_suite = True
    models: Sequence[ModuleType]
    """Where its mistakes are modelled."""
    trivial_work = 10
    """On a case this small, even trying every path is quick."""

    def __init__(self, family: Family[P, Any], progress: Progress) -> None:
        super().__init__(family.problem, progress)
        self.family = family

    # What each kind says

    def accepts(self, puzzle: P, expected: Answer, got: Answer) -> bool:
        """For an answer of the right type."""
        return bool(got == expected)

    def fault(self, puzzle: P, expected: Answer, got: Answer) -> Phrase | None:
        """What is wrong with an answer, where comparing the two does not show it."""
        return None

    def goes_in_circles(self, puzzle: P) -> bool:
        """Whether a search that marks nothing would never end."""
        return False

    @abstractmethod
    def shaped(self, shape: str, random: Random, length: int, size: int) -> Iterator[P] | None:
        """Cases for a suite. None if there is no such shape."""

    @abstractmethod
    def simplifications(self, puzzle: P) -> Iterator[P]:
        """For shrinking, the boldest first. Some may be outside the limits."""

    def bulk(self, puzzle: P) -> int:
        """Of two puzzles of one size, the one with less of this is the simpler."""
        return 0

    @abstractmethod
    def probe(self, puzzle: P) -> Probe: ...

    @abstractmethod
    def space(self, puzzle: P) -> Space: ...

    # What the judge asks

    def cases(self, puzzles: Sequence[Any]) -> list[Case]:
        return [Case(puzzle, *self.family.solve(puzzle)) for puzzle in puzzles]

    def checked_case(self, puzzle: Puzzle) -> Case:
        """Raises InputError for a puzzle outside the problem's limits."""
        self.check_limits(puzzle)
        return self.cases([puzzle])[0]

    def suite(self) -> list[Case]:
        return suite_of(self.family, self.shaped, self.checked_case)

    @property
    def suite_name(self) -> str:
        return suite_name(self.problem)

    def smaller(self, case: Any) -> Iterator[Case]:
        for puzzle in self.simplifications(case.puzzle):
            with suppress(InputError):
                if self.size_of(candidate := self.checked_case(puzzle)) < self.size_of(case):
                    yield candidate

    def size_of(self, case: Any) -> tuple[int, ...]:
        return case.puzzle.size, case.work, self.bulk(case.puzzle)

    def flaw(self, case: Any, answer: Answer) -> Flaw | None:
        if self.accepts(case.puzzle, case.expected, answer):
            return None
        return Flaw(self.fault(case.puzzle, case.expected, answer))

    def probes(self) -> list[Case]:
        return [c for c in self.suite() if c.work <= TINY and not (c.slow or c.is_swept)]

    def risky_probes(self) -> list[Case]:
        return self.cases([*map(self.problem.puzzle, spec_of(self.problem).probes)])

    def diagnose(
        self, language: CodeLanguage, source: str, answered: Sequence[Answered]
    ) -> Diagnosis | None:
        marked = [(case, got, self.is_right(case, got)) for case, got in answered]
        return KnownMistakes(self.problem, self.models).find(language, source, marked, self.probe)

    def why_slow(self, case: Any, *, timed_out: bool) -> Diagnosis | None:
        name = case.slow
        if not name and case.work <= self.trivial_work:
            name = "slow_cycle" if self.goes_in_circles(case.puzzle) else timed_out and "slow_tiny"
        return KnownMistakes(self.problem, self.models).named(name) if name else None
