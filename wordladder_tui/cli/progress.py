"""`progress`: today's plan and the history."""

import json
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import described, json_option, language_option, output_option
from wordladder_tui.cli.output import deliver
from wordladder_tui.cli.shared import Shared
from wordladder_tui.families.problems import load_problem
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.forecast import left_out
from wordladder_tui.practice.overview import plan_in_words, recall_title
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import past_attempts
from wordladder_tui.store.reviews import load_plan, review_count

ATTEMPTS_PRINTED = 20


@click.command(help=described("cli.progress"))
@json_option
@output_option
@language_option
@click.pass_obj
def progress(shared: Shared, as_json: bool, output: Path | None) -> int:
    with closing(Database(create=False)) as database:
        plan, reviews = load_plan(database, time.time()), review_count(database)
        attempts = past_attempts(database)
    if database.trouble:
        shared.warn(database.trouble)
        return 2
    if as_json:
        text = json.dumps(_as_json(plan, reviews, attempts))
    else:
        text = "\n".join(_rows(shared.language, plan, reviews, attempts))
    deliver(text + "\n", output)
    return 0


def _as_json(plan: Plan, reviews: int, attempts: list[PastAttempt]) -> dict[str, object]:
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
            for it in attempts
        ],
    }


def _rows(
    language: Language, plan: Plan, reviews: int, attempts: list[PastAttempt]
) -> Iterator[str]:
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


def _local(moment: float) -> datetime:
    return datetime.fromtimestamp(int(moment)).astimezone()
