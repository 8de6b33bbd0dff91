"""One case: a puzzle within the problem's limits, with the solver's answer."""

from typing import NamedTuple

import msgspec

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.families.problems import Problem, family_of
from wordladder_tui.families.puzzle import Answer, Puzzle

TINY = 40


class Case(NamedTuple):
    puzzle: Puzzle
    expected: Answer
    work: int
    """Roughly how many nodes a solution has to touch."""
    slow: str | None = None
    """What a time-out on this case suggests."""
    shows_growth: bool = False
    """One of two cases of one shape, of which the second is four times the size."""

    @property
    def line(self) -> str:
        return b"\t".join(map(msgspec.json.encode, self.puzzle.as_case().values())).decode() + "\n"

    def accepts(self, answer: object) -> bool:
        return family_of(self.puzzle).judging.accepts(self.puzzle, self.expected, answer)

    def fault_in(self, answer: object) -> Phrase | None:
        return family_of(self.puzzle).judging.fault(self.puzzle, self.expected, answer)


def case_of(problem: Problem, puzzle: Puzzle, slow: str | None = None) -> Case:
    """Raises InputError for a puzzle outside the problem's limits."""
    problem.family.judging.check_limits(puzzle)
    return Case(puzzle, *problem.family.solve(puzzle), slow)


def unlimited_case(puzzle: Puzzle) -> Case:
    """Even outside the problem's limits."""
    return Case(puzzle, *family_of(puzzle).solve(puzzle))
