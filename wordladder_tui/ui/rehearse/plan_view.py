"""Today's plan, and progress as small plots."""

from collections.abc import Sequence
from datetime import datetime

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.overview import plan_in_words
from wordladder_tui.practice.schedule import Plan
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.ui.text import (
    BAD,
    GOOD,
    MUTED,
    bar,
    cell,
    heading,
    lines,
    paragraphs,
    side_by_side,
    stacked,
)

ATTEMPTS_PLOTTED = 10


def draw_plan(plan: Plan, past: Sequence[PastAttempt], language: Language, width: int) -> Content:
    first, *rest = plan_in_words(plan)
    summary = lines(stacked(first, language, "bold"), *(stacked(it, language) for it in rest))
    half = (width - 3) // 2
    plots = side_by_side(_recall(plan, language, half), _attempts(past, language, half), width)
    return paragraphs(summary, plots)


def _recall(plan: Plan, language: Language, width: int) -> Content:
    roomy = width > 55
    name_width = 24 if roomy else 13
    length = max(min(width - name_width - 11, 30), 1)
    rows = [heading(say("rehearse.recall"), language)]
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
    return lines(*rows)


def _attempts(past: Sequence[PastAttempt], language: Language, width: int) -> Content:
    title = heading(say("rehearse.attempts"), language)
    if not past:
        return lines(title, stacked(say("rehearse.no_attempts"), language, MUTED))
    longest = max(attempt.seconds for attempt in past) or 1
    length = max(min(width - 31, 30), 1)
    rows = [
        Content.assemble(
            (f"{datetime.fromtimestamp(attempt.ended):%m-%d} ", MUTED),
            cell(say(f"rehearse.{attempt.kind}").short(language), 5),
            ("✓ ", GOOD) if attempt.solved else ("✗ ", BAD),
            (bar(attempt.seconds / longest, length).ljust(length), "$text-primary"),
            f"{minutes_and_seconds(attempt.seconds):>7} ",
            ("▪" * attempt.hints, "$text-warning"),
        )
        for attempt in past
    ]
    return lines(title, *rows, heading(say("rehearse.hint_mark"), language, MUTED))
