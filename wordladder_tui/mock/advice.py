"""What to practise after a mock."""

from collections.abc import Iterator
from itertools import islice

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import CODE
from wordladder_tui.mock.record import Record
from wordladder_tui.practice.timer import minutes_and_seconds

THINGS = 3
OVERRUN_WORTH_A_WORD = 60


def things_to_practise(record: Record, titles: dict[str, Phrase]) -> list[Phrase]:
    return list(islice(_most_pressing_first(record, titles), THINGS))


def _most_pressing_first(record: Record, titles: dict[str, Phrase]) -> Iterator[Phrase]:
    stages = [(title, record.stages[name]) for name, title in titles.items()]
    was_heard = any(stage.was_answered for _, stage in stages)
    if not record.solved:
        yield say("report.next_code")
    if any(
        not (pair.is_model or pair.is_fluent)
        for _, stage in stages
        for pair in stage.stronger
        if stage.claims
    ):
        yield say("report.next_claims")
    if record.solved and record.hints > record.helps:
        yield say("report.next_no_hints")
    if not was_heard:
        yield say("report.next_answer")
    if any(case.right is False for case in record.traces):
        yield say("report.next_trace")
    if was_heard and not record.asked:
        yield say("report.next_ask")
    if False in record.levels_right:
        yield say("report.next_dry_run")
    if any(case.right is False for case in record.edge_cases):
        yield say("report.next_edges")
    if was_heard and not record.stages[CODE].was_answered:
        yield say("report.next_talk")
    if record.due:
        yield say("report.next_lines", count=len(record.due))
    title, stage = max(stages, key=lambda each: each[1].overrun)
    if stage.overrun > OVERRUN_WORTH_A_WORD:
        yield say("report.next_pace", stage=title, over=minutes_and_seconds(stage.overrun))
    if record.translations or record.texts_shown:
        yield say("report.next_listening")
    if not record.is_real:
        yield say("report.next_real")
    for name in ("surprise", "retell", "from_memory"):
        yield say(f"report.next_{name}")
