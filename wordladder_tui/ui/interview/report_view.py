"""The report on a mock."""

from collections.abc import Sequence

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.mock.report import Exchange, Finding, MockReport
from wordladder_tui.problems.problem import Problem
from wordladder_tui.ui.interview.transcript import NAME_WIDTH, draw_turn
from wordladder_tui.ui.text import (
    GOOD,
    MUTED,
    cell,
    hanging,
    heading,
    lines,
    paragraphs,
    side_by_side,
    stacked,
)

VALUE_WIDTH = 16
ROOM_FOR_TWO_COLUMNS = 150


def draw_mock_report(report: MockReport, language: Language, width: int) -> Content:
    two_columns = width >= ROOM_FOR_TWO_COLUMNS
    column = min((width - 3) // 2 if two_columns else width, 90)
    sections = [
        lines(
            heading(section.title, language),
            *(_table(*table, language, column) for table in section.tables),
        )
        for section in report.sections()
    ]
    if two_columns:
        pairs = zip(sections[::2], sections[1::2], strict=True)
        sections = [side_by_side(left, right, width) for left, right in pairs]
    advice = (
        hanging(f"{number}. ", stacked(it, language), width)
        for number, it in enumerate(report.advice(), 1)
    )
    return paragraphs(
        lines(
            stacked(report.title, language, "bold"),
            stacked(say("interview.below"), language, MUTED),
        ),
        *sections,
        *(_exchange(report.problem, it, language, min(width, 120)) for it in report.exchanges()),
        lines(heading(say("interview.next"), language), *advice),
    )


def _exchange(problem: Problem, exchange: Exchange, language: Language, width: int) -> Content:
    def labelled(label: str, text: str, style: str) -> Content:
        name = cell(Content.styled(say(label).short(language), style), NAME_WIDTH[language])
        return hanging(name, Content(text), width)

    pairs = (
        lines(
            labelled("meaning.you_said", it.said, MUTED),
            labelled("interview.stronger", it.better, GOOD),
        )
        for it in exchange.stronger
    )
    turns = (draw_turn(problem, it, language, language.for_speech, width) for it in exchange.turns)
    title = heading(say("interview.said_in", stage=exchange.title), language)
    return paragraphs(lines(title, *turns), *pairs)


def _table(kind: Phrase, findings: Sequence[Finding], language: Language, width: int) -> Content:
    def row(what: str, *values: Phrase | None) -> Content:
        cells = (cell(it.short(language) if it else "-", VALUE_WIDTH) for it in values)
        return Content.assemble(cell(what, max(width - 2 * VALUE_WIDTH, 1)), *cells).rstrip()

    def name(what: Phrase) -> str:
        both = "  " + what.inline(language)
        return (
            both
            if Content(both).cell_length < width - 2 * VALUE_WIDTH
            else "  " + what.short(language)
        )

    head = row(kind.inline(language), say("interview.this_time"), say("interview.last_time"))
    return lines(head.stylize(MUTED), *(row(name(what), *values) for what, *values in findings))
