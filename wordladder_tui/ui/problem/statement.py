"""A problem as the learner first reads it."""

from functools import lru_cache, partial

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import as_text
from wordladder_tui.lesson.examples import worked_example
from wordladder_tui.problems.problem import Problem
from wordladder_tui.ui.text import (
    BAD,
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


def arguments(written: dict[str, str], width: int) -> Content:
    return lines(*(labelled(name, Content(as_text(text)), width) for name, text in written.items()))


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
    parts = [stacked(part, language) for part in problem.statement]
    shown = range(len(problem.file.examples))[: 1 if in_interview else None]
    parts += [_example(problem, index, language, width) for index in shown]
    if problem.file.constraints and not in_interview:
        limits = (stacked(problem.phrase(limit), language) for limit in problem.file.constraints)
        title = heading(say("app.limits"), language)
        parts.append(lines(title, *(hanging("· ", limit, width) for limit in limits)))
    if not in_interview and (note := problem.file.note if problem.puzzles else None):
        parts.append(stacked(problem.phrase(note), language, MUTED))
    if not problem.puzzles:
        parts.append(stacked(problem.why_unjudged, language, MUTED))
    return paragraphs(*parts)


def _example(problem: Problem, index: int, language: Language, width: int) -> Content:
    title = heading(say("app.example", number=index + 1), language)
    try:
        given, answer, why = worked_example(problem, index)
    except RefusalError as error:
        return lines(title, stacked(error.reason, language, BAD))
    said = lines(
        Content.styled(answer.short(language), GOOD) if answer else None,
        stacked(why, language) if why else None,
    )
    label = say("app.answer").short(language)
    return lines(title, arguments(given, width), labelled(label, said, width) if said else None)
