"""The test that a model must pass before it decides any verdict."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.coach.coach import Coach
from wordladder_tui.coach.endpoint import CoachError
from wordladder_tui.lesson.script import APPROACH, script_of
from wordladder_tui.listening.points import Situation
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE, code_language

PASS_MARK = 0.85


class Item(Struct, frozen=True, forbid_unknown_fields=True):
    """A sentence for a `line`, or an answer about a `problem`."""

    said: str
    is_right: bool
    line: str = ""
    problem: str = ""


class Grade(NamedTuple):
    right: int
    false: int
    """Verdicts that were given, and were wrong."""
    total: int

    @property
    def has_passed(self) -> bool:
        return not self.false and self.right >= PASS_MARK * self.total

    @property
    def in_words(self) -> Phrase:
        return say("coach.passed" if self.has_passed else "coach.not_passed", **self._asdict())


def items() -> list[Item]:
    return content.load_table("coach/exam.toml", list[Item])["items"]


async def examine(coach: Coach, on_item: Callable[[int, int], object] = lambda *_: None) -> Grade:
    """Raises CoachError if the server fails. A reply that cannot be read is only a miss."""
    marks: list[bool | None] = []
    for item in (exam := items()):
        on_item(len(marks) + 1, len(exam))
        try:
            marks.append(await _mark(coach, item))
        except CoachError as error:
            if error.trouble != "unreadable":
                raise
            marks.append(None)
    return Grade(marks.count(True), marks.count(False), len(marks))


async def _mark(coach: Coach, item: Item) -> bool | None:
    if item.line:
        ruling = await coach.rule_on(Claim((item.line,)), item.said)
        return (ruling.outcome is Outcome.RIGHT) == item.is_right if ruling else None
    problem = load_problem(item.problem)
    rubric = Rubric(problem, script_of(problem, code_language(DEFAULT_CODE_LANGUAGE)), APPROACH)
    advice = await coach.advise(rubric, item.said, Situation())
    return not item.is_right if advice.objection else item.is_right or None
