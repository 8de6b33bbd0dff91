"""Today's plan, and progress as small plots."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.overview import plan_in_words, recall_title
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.slips import Trend
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.ui.text import (
    BAD,
    GOOD,
    HEADING,
    MUTED,
    bar,
    cell,
    heading,
    lines,
    paragraphs,
    side_by_side,
    stacked,
)
from wordladder_tui.ui.widgets.prose import Drawing

ATTEMPTS_PLOTTED, DAYS_PLOTTED, KINDS_PLOTTED = 10, 14, 5
_BARS = "·▁▂▃▄▅▆▇"
_WORDS_OF_AN_ATTEMPT = len("03-04  code ✓ 12:34 ▪10")


def plan_drawing(plan: Plan, past: Sequence[PastAttempt], trends: Sequence[Trend]) -> Drawing:
    # Outside the drawing, which runs at every repaint: the words hold a forecast.
    first, *rest = plan_in_words(plan)

    def draw(language: Language, width: int) -> Content:
        summary = lines(stacked(first, language, "bold"), *(stacked(it, language) for it in rest))
        half = (width - 3) // 2
        plots = side_by_side(_recall(plan, language, half), _attempts(past, language, half), width)
        slips = lines(heading(say("slips.progress"), language), draw_trends(trends, language))
        return paragraphs(summary, slips if trends else None, plots)

    return draw


def draw_trends(trends: Sequence[Trend], language: Language) -> Content:
    def row(trend: Trend) -> Content:
        rates = trend.rates[-DAYS_PLOTTED:]
        days = "".join(_BARS[ceil(rate / (max(rates) or 1) * (len(_BARS) - 1))] for rate in rates)
        return Content.assemble(
            cell(trend.title.short(language), 17),
            (f"{trend.times:3}  ", MUTED),
            (days, "$text-primary"),
            "  ",
            (trend.verdict.short(language), GOOD if trend.direction == "rarer" else MUTED),
        )

    return lines(*map(row, trends[:KINDS_PLOTTED]))


def _recall(plan: Plan, language: Language, width: int) -> Content:
    roomy = width > 55
    name_width = 24 if roomy else 13
    length = max(min(width - name_width - (14 if roomy else 11), 30), 1)
    title = cell(heading(recall_title(plan), language), name_width + length + 5)
    met = say("rehearse.lines_met")
    rows = [title + Content.styled(" " + (met.inline if roomy else met.short)(language), HEADING)]
    for stage, recall, seen, cards in plan.stages:
        name = stage.title.inline(language) if roomy else stage.title.short(language)
        filled = bar(recall, length)
        rows.append(
            Content.assemble(
                cell(name, name_width),
                (filled, "$text-primary"),
                ("·" * (length - len(filled)), MUTED),
                f" {recall:4.0%}",
                (f" {seen:2}/{cards}", MUTED),
            )
        )
    return lines(*rows, stacked(say("rehearse.if_you_stopped"), language, MUTED))


def _attempts(past: Sequence[PastAttempt], language: Language, width: int) -> Content:
    title = heading(say("rehearse.attempts"), language)
    if not past:
        return lines(title, stacked(say("rehearse.no_attempts"), language, MUTED))
    longest = max(attempt.seconds for attempt in past) or 1
    names = [Content(load_problem(it.problem).title.short(language)) for it in past]
    name_width = max(name.cell_length for name in names)
    # The bars get what the words leave, and go first in a narrow terminal.
    length = min(width - name_width - _WORDS_OF_AN_ATTEMPT - 1, 30)
    rows = [
        Content.assemble(
            (f"{datetime.fromtimestamp(attempt.ended):%m-%d} ", MUTED),
            cell(name, name_width + 1),
            cell(say(f"rehearse.{attempt.kind}").short(language), 5),
            ("✓", GOOD) if attempt.solved else ("✗", BAD),
            f"{minutes_and_seconds(attempt.seconds):>6} ",
            (f"▪{attempt.hints:<2}" if attempt.hints else "   ", "$text-warning"),
            (" " + bar(attempt.seconds / longest, length) if length > 4 else "", "$text-primary"),
        )
        for attempt, name in zip(past, names, strict=True)
    ]
    legend = Content.styled("▪ ", "$text-warning") + heading(
        say("rehearse.hint_mark"), language, MUTED
    )
    return lines(title, *rows, legend)
