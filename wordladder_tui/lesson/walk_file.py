"""A problem's walk.toml: what to draw of its solver, and what to say at which line."""

import ast
from collections.abc import Iterator
from string import Formatter

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.meaning.values import Choice
from wordladder_tui.problems.listings import Listing
from wordladder_tui.problems.problem import SOLVER, Problem
from wordladder_tui.tracing.pictures import Picture

FILE = "walk.toml"


class Narration(Phrase, frozen=True):
    """Its placeholders are Python expressions, which only the guarded process evaluates."""

    at: str
    when: str = "True"
    ask: Phrase | None = None
    answer: str = ""
    choices: dict[str, Choice] = {}

    def __post_init__(self) -> None:
        if bool(self.ask) != bool(self.answer):
            raise ValueError("`ask` and `answer` go together")

    @property
    def expressions(self) -> Iterator[str]:
        yield from filter(None, [self.when, self.answer])
        for phrase in filter(None, [self, self.ask]):
            for text in (phrase.en, phrase.zh):
                yield from (name for _, name, _, _ in Formatter().parse(text) if name is not None)


class WalkFile(Struct, frozen=True, forbid_unknown_fields=True):
    pictures: tuple[Picture, ...]
    steps: tuple[Narration, ...]
    values: dict[str, str] = {}

    @property
    def drawn(self) -> list[str]:
        """The expressions that every step needs."""
        return [
            *(name for shown in self.pictures for name in shown.variables),
            *self.values.values(),
        ]


def walk_file(problem: Problem, solver: Listing) -> WalkFile | None:
    if not problem.has(FILE):
        return None
    file = problem.folder / FILE
    walk = content.load(file, WalkFile)
    expressions = {"pictures": walk.drawn}
    for index, narration in enumerate(walk.steps):
        if narration.at not in solver.marks:
            raise ContentError(file, f"steps[{index}].at", f"{SOLVER} has no line @{narration.at}")
        expressions[f"steps[{index}]"] = [*narration.expressions]
    for key, written in expressions.items():
        for expression in written:
            try:
                ast.parse(expression, mode="eval")
            except (SyntaxError, ValueError):
                raise ContentError(file, key, f"{expression!r} is no expression") from None
    return walk
