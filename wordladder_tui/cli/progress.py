"""`progress`: today's plan and the history."""

import json
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import click

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import described, json_option, output_option, shared_options
from wordladder_tui.cli.output import deliver
from wordladder_tui.cli.shared import Shared
from wordladder_tui.cli.stored import stored_progress
from wordladder_tui.practice.day import Day
from wordladder_tui.practice.forecast import left_out
from wordladder_tui.practice.overview import plan_in_words, recall_title
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.slips import Trend
from wordladder_tui.practice.task import Status
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.day import load_day
from wordladder_tui.store.reviews import load_plan, review_count
from wordladder_tui.store.slips import SlipStore

ATTEMPTS_PRINTED = 20
MARKS = {Status.OPEN: "·", Status.DONE: "✓", Status.SKIPPED: "-"}


@click.command(help=described("cli.progress"))
@json_option
@output_option
@shared_options
@click.pass_obj
def progress(shared: Shared, as_json: bool, output: Path | None) -> int:
    with stored_progress() as database:
        now = time.time()
        day, reviews = load_day(database, now), review_count(database)
        plan = load_plan(database, now, day.drill_minutes)
        trends = SlipStore(database, time.time).history().trends()
    if as_json:
        text = json.dumps(_as_json(plan, reviews, day) | {"slips": [*map(_trend_as_json, trends)]})
    else:
        text = "\n".join(
            [*_rows(shared.language, plan, reviews, day), *_slips(shared.language, trends)]
        )
    deliver(text + "\n", output)
    return 0


def _as_json(plan: Plan, reviews: int, day: Day) -> dict[str, object]:
    unmet = left_out(plan)
    return {
        "reviews": reviews,
        "due": len(plan.due),
        "new": len(plan.new),
        "minutes": plan.minutes,
        "minutes_a_day": plan.minutes_a_day,
        "minutes_spent": plan.minutes_spent,
        "postponed": len(plan.postponed),
        "left_out": None if unmet is None else len(unmet),
        "recall_day": plan.recall_day.isoformat(),
        "interview_date": plan.interview and plan.interview.isoformat(),
        "stages": [
            {"id": it.stage.id, "recall": round(it.recall, 3), "seen": it.seen, "cards": it.cards}
            for it in plan.stages
        ],
        "attempts": [
            it._asdict() | {"ended": _local(it.ended).isoformat(), "seconds": round(it.seconds)}
            for it in day.planner.attempts
        ],
        "today": [
            {
                "task": it.chore,
                "problem": it.problem and it.problem.id,
                "minutes": it.minutes,
                "done": it.status is Status.DONE,
            }
            for it in day.tasks
        ],
        "dropped": [it.id for it in day.planner.left_out()],
    }


def _rows(language: Language, plan: Plan, reviews: int, day: Day) -> Iterator[str]:
    attempts = day.planner.attempts
    yield day.in_words.inline(language, "\n")
    for task in day.tasks:
        minutes = say("day.minutes", minutes=task.minutes).short(language)
        yield f"  {MARKS[task.status]} {minutes:>7}  {task.title.inline(language, '  ')}"
    yield ""
    for sentence in [*plan_in_words(plan), say("cli.reviews", count=reviews)]:
        yield sentence.inline(language, "\n")
    yield "\n" + recall_title(plan).inline(language)
    for it in plan.stages:
        yield f"  {it.recall:4.0%}  {it.seen:2}/{it.cards:<2}  {it.stage.title.inline(language)}"
    yield "\n" + say("rehearse.attempts" if attempts else "rehearse.no_attempts").inline(language)
    for past in attempts[-ATTEMPTS_PRINTED:]:
        parts = [
            f"{_local(past.ended):%Y-%m-%d}",
            "✓" if past.solved else "✗",
            minutes_and_seconds(past.seconds).rjust(6),
            say("rehearse.hints_used", count=past.hints).short(language),
            say(f"rehearse.{past.kind}").short(language),
            load_problem(past.problem).title.short(language),
        ]
        yield "  " + "  ".join(parts)


def _trend_as_json(trend: Trend) -> dict[str, object]:
    return {"kind": trend.kind, "count": trend.times, "trend": trend.direction}


def _slips(language: Language, trends: list[Trend]) -> Iterator[str]:
    if trends:
        yield "\n" + say("slips.title").inline(language)
    for it in trends:
        yield f"  {it.times:4}  {it.title.inline(language)}: {it.verdict.inline(language)}"


def _local(moment: float) -> datetime:
    return datetime.fromtimestamp(int(moment)).astimezone()
