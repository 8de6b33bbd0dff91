"""A problem as the learner first reads it."""

import json
from functools import lru_cache, partial

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.families.arguments import written
from wordladder_tui.families.problems import Problem
from wordladder_tui.families.puzzle import Arguments
from wordladder_tui.ui.text import (
    GOOD,
    MUTED,
    cell,
    hanging,
    heading,
    lines,
    paragraphs,
    stacked,
)
from wordladder_tui.ui.widgets.prose import Prose

LABEL_WIDTH = 11


def arguments(case: Arguments, width: int) -> Content:
    rows = []
    for name, value in case.items():
        rows.append(labelled(name, Content(written(name, value)), width))
    return lines(*rows)


def labelled(label: str, value: Content, width: int) -> Content:
    return hanging(
        cell(Content.styled(label, MUTED), max(LABEL_WIDTH, len(label) + 1)), value, width
    )


class Statement(Prose):
    def __init__(self, problem: Problem) -> None:
        super().__init__(partial(draw_statement, problem))


# Layout asks for the same width several times, and a statement never changes.
@lru_cache(maxsize=8)
def draw_statement(
    problem: Problem, language: Language, width: int, *, in_interview: bool = False
) -> Content:
    """An interviewer leaves the limits, and the examples of edge cases, to be asked for."""
    parts = [stacked(part.fill(**problem.facts), language) for part in problem.statement]
    shown = 1 if in_interview else len(problem.examples)
    parts += [_example(problem, index, language, width) for index in range(shown)]
    if not in_interview:
        limits = (stacked(it.fill(**problem.facts), language) for it in problem.constraints)
        title = heading(say("app.limits"), language)
        parts.append(lines(title, *(hanging("· ", limit, width) for limit in limits)))
    return paragraphs(*parts)


def _example(problem: Problem, index: int, language: Language, width: int) -> Content:
    puzzle = problem.puzzles[index]
    why = stacked(problem.family.why(puzzle), language)
    answer = say("app.value", value=problem.family.facts(puzzle)["answer"])
    if problem.returns in ("int[]", "string"):
        answer = Phrase.same(json.dumps(problem.family.solve(puzzle).answer))
    label = say("app.answer").short(language)
    return lines(
        heading(say("app.example", number=index + 1), language),
        arguments(puzzle.as_case(), width),
        labelled(label, lines(Content.styled(answer.short(language), GOOD), why), width),
    )
