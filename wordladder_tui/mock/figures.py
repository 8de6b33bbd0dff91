"""A mock's counts, for the end of its report."""

from collections.abc import Iterable, Iterator

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.mock.record import Record
from wordladder_tui.practice.timer import minutes_and_seconds


def figures(record: Record, titles: dict[str, Phrase]) -> dict[Phrase, Phrase]:
    """Those that this mock has."""
    known = {say(f"report.count_{name}"): value for name, value in _counts(record)}
    for name, stage in record.stages.items():
        if (stage.seconds or stage.turns) and (title := titles.get(name)):
            aim = say("report.time_in", stage=title, budget=minutes_and_seconds(stage.budget))
            known[aim] = minutes_and_seconds(stage.seconds)
    return {
        what: say("app.value", value=value) for what, value in known.items() if value is not None
    }


def _counts(record: Record) -> Iterator[tuple[str, object]]:
    pace, stages = record.pace, record.stages.values()
    yield "hints", record.hints
    yield "submissions", len(record.verdicts)
    yield "steps", _share(record.levels_right)
    yield "edges", _share(case.right for case in record.predictions)
    yield "ticks", _share(is_ticked for stage in stages for is_ticked in stage.ticks.values())
    yield "translations", record.translations + (record.texts_shown or 0) or None
    yield "words_a_minute", pace and pace.words_a_minute
    yield "long_pauses", pace and pace.long_pauses
    if record.longest_silence is not None:
        yield "longest_silence", minutes_and_seconds(record.longest_silence)


def _share(marks: Iterable[bool | None]) -> str | None:
    known = [mark for mark in marks if mark is not None]
    return f"{sum(known)}/{len(known)}" if known else None
