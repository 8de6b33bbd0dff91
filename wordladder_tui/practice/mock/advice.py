"""What to practise after a mock."""

from collections.abc import Iterator
from itertools import islice

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.mock.record import Record
from wordladder_tui.practice.timer import minutes_and_seconds

THINGS = 3
OVERRUN_WORTH_A_WORD = 15


def things_to_practise(record: Record, titles: dict[str, Phrase]) -> list[Phrase]:
    return list(islice(_most_pressing_first(record, titles), THINGS))


def _most_pressing_first(record: Record, titles: dict[str, Phrase]) -> Iterator[Phrase]:
    stages = [(title, record.stages[name]) for name, title in titles.items()]
    if not record.solved:
        yield say("interview.next_code")
    title, stage = max(stages, key=lambda it: len(it[1].claims))
    if stage.claims:
        yield say("interview.next_claims", stage=title)
    if record.solved and record.hints:
        yield say("interview.next_no_hints")
    if due := set(record.missed if record.due is None else record.due):
        title, _ = max(stages, key=lambda it: len(due & it[1].ticks.keys()))
        yield say("interview.next_lines", stage=title)
    if not all(case.right for case in record.traces):
        yield say("interview.next_trace")
    if not record.only_traced and record.levels_right.count(True) < record.levels:
        yield say("interview.next_dry_run")
    if not all(case.right for case in record.edge_cases):
        yield say("interview.next_edges")
    title, stage = max(stages, key=lambda it: it[1].overrun)
    if stage.overrun > OVERRUN_WORTH_A_WORD:
        yield say("interview.next_pace", stage=title, over=minutes_and_seconds(stage.overrun))
    if record.translations or record.texts_shown:
        yield say("interview.next_listening")
    if not record.is_real:
        yield say("interview.next_real")
    for name in ("problem", "from_memory", "stage"):
        yield say(f"interview.next_{name}")
