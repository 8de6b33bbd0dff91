"""The report on a mock."""

from collections.abc import Sequence

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.mock.report import Finding, MockReport
from wordladder_tui.ui.text import (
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
            _table(say("interview.measured"), section.measured, language, column),
            _table(say("interview.self_rated"), section.self_rated, language, column),
        )
        for section in report.sections()
    ]
    if two_columns:
        pairs = zip(sections[::2], sections[1::2], strict=True)
        sections = [side_by_side(left, right, width) for left, right in pairs]
    advice = (hanging("· ", stacked(it, language), width) for it in report.advice())
    return paragraphs(
        stacked(report.title, language, "bold"),
        lines(heading(say("interview.next"), language), *advice),
        *sections,
    )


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
