"""What to listen for, as it is written: the shared file, and what each problem makes of it."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.script_files import PUZZLE_FACTS
from wordladder_tui.meaning.gists import faults_in
from wordladder_tui.problems.inputs import WrittenInput
from wordladder_tui.problems.layers import inherited
from wordladder_tui.problems.problem import Problem

FILE = "listening.toml"
_FACTS = PUZZLE_FACTS | {"case"}


class PointEntry(Struct, frozen=True, forbid_unknown_fields=True):
    says: str = ""
    and_says: str = ""
    implies: str = ""
    reply: str = ""
    rank: int = 0
    probes: tuple[Phrase, ...] = ()
    rest: Phrase | None = None
    help: Phrase | None = None
    fact: Literal["", "method", "time", "space"] = ""
    frame: str = ""
    opens: bool = False
    if_unchecked: bool = False
    asked_in: str = ""
    deeper: tuple[str, ...] = ()

    @property
    def gists(self) -> tuple[str, ...]:
        return self.says, self.and_says, self.implies, self.reply


class WrongEntry(Struct, frozen=True, forbid_unknown_fields=True):
    says: str
    question: Phrase
    example: Phrase
    correction: Phrase
    case: str = ""
    unless: str = ""
    unless_anywhere: str = ""
    reply: str = ""
    retracts: str = ""
    spoils: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()

    @property
    def gists(self) -> tuple[str, ...]:
        return self.says, self.unless, self.unless_anywhere, self.reply, self.retracts


class CaseEntry(Phrase, frozen=True):
    input: WrittenInput
    called: str = ""
    spoils: tuple[str, ...] = ()


class EdgeAnswerEntry(Struct, frozen=True, forbid_unknown_fields=True):
    gives: str
    unless: str
    question: Phrase
    example: Phrase
    correction: Phrase

    def giving(self, numbers: Iterable[int]) -> str:
        return self.gives.replace("#", "/".join(map(str, numbers)))


class RubricFile(Struct, frozen=True, forbid_unknown_fields=True):
    terms: dict[str, str]
    points: dict[str, dict[str, PointEntry]]
    edge_answer: EdgeAnswerEntry
    follow_ups: tuple[str, ...] = ()
    wrong: dict[str, WrongEntry] = {}
    cases: dict[str, CaseEntry] = {}

    def point(self, line_name: str) -> PointEntry:
        stage, _, name = line_name.partition(".")
        return self.points.get(stage, {}).get(name, PointEntry())


@cache
def rubric_file(problem: Problem) -> RubricFile:
    file = problem.folder / FILE
    written = content.convert(file, "", inherited(problem, FILE, _FACTS), RubricFile)
    gists: dict[str, tuple[str, ...]]
    gists = {f"terms.{name}": (it,) for name, it in written.terms.items()}
    gists |= {f"wrong.{name}": it.gists for name, it in written.wrong.items()}
    gists |= {f"cases.{name}": (it.called,) for name, it in written.cases.items()}
    gists["edge_answer"] = written.edge_answer.giving([0]), written.edge_answer.unless
    for stage, points in written.points.items():
        gists |= {f"points.{stage}.{name}": it.gists for name, it in points.items()}
    for key, texts in gists.items():
        if fault := next(faults_in("|".join(texts), written.terms), None):
            raise content.ContentError(file, key, fault)
    for name, wrong in written.wrong.items():
        if wrong.case and wrong.case not in written.cases:
            raise content.ContentError(file, f"wrong.{name}.case", "it is not in [cases]")
    return written
