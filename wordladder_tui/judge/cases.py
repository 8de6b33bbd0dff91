"""One case: a puzzle within the problem's limits, with the solver's answer."""

import json
from typing import NamedTuple

import msgspec

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.families.problems import Problem, family_of, problem_of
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
    is_swept: bool = False
    """One of thousands of small ones."""

    @property
    def line(self) -> str:
        return b"\t".join(map(msgspec.json.encode, self.puzzle.as_case().values())).decode() + "\n"

    def accepts(self, answer: object) -> bool:
        judging = family_of(self.puzzle).judging
        return not self._type_fault(answer) and judging.accepts(self.puzzle, self.expected, answer)

    def fault_in(self, answer: object) -> Phrase | None:
        judging = family_of(self.puzzle).judging
        return self._type_fault(answer) or judging.fault(self.puzzle, self.expected, answer)

    def _type_fault(self, answer: object) -> Phrase | None:
        return _type_fault(answer, problem_of(self.puzzle).returns)


def _type_fault(value: object, declared: str) -> Phrase | None:
    inner = declared.removesuffix("[]").removeprefix("List<").removesuffix(">")
    wanted = list if inner != declared else int if declared == "int" else str
    if type(value) is not wanted:
        names = (say(f"judge.type_{it.__name__}") for it in (type(value), wanted))
        shown = printable(json.dumps(value, ensure_ascii=False), 40)
        return say("judge.wrong_type", value=shown, found=next(names), wanted=next(names))
    items = value if isinstance(value, list) else ()
    return next(filter(None, (_type_fault(it, inner) for it in items)), None)


def case_of(problem: Problem, puzzle: Puzzle, slow: str | None = None) -> Case:
    """Raises InputError for a puzzle outside the problem's limits."""
    problem.family.judging.check_limits(puzzle)
    return Case(puzzle, *problem.family.solve(puzzle), slow)


def unlimited_case(puzzle: Puzzle) -> Case:
    """Even outside the problem's limits."""
    return Case(puzzle, *family_of(puzzle).solve(puzzle))
