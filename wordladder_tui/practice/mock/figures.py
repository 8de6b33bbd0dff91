"""A mock's figures, apart by how they are known: measured, recognised or self-rated."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.mock.record import CLARIFY, Heading, Record, Speaker, StageRecord
from wordladder_tui.practice.timer import minutes_and_seconds

Source = Literal["measured", "recognised", "self_rated"]
ENOUGH_SPEECH = 10
"""Seconds, for a rate to mean anything."""


class Figure(NamedTuple):
    source: Source
    what: Phrase
    read: Callable[[Record], object]
    """Gives None where a mock has no such figure."""


def figures(record: Record, heading: Heading, titles: dict[str, Phrase]) -> Iterator[Figure]:
    for source, name, read in _COUNTS[heading]:
        yield Figure(source, say(f"interview.{name}"), read)
    for name, title in titles.items():
        if (stage := record.stages[name]).heading != heading:
            continue
        timed = say("interview.time_in", stage=title, budget=minutes_and_seconds(stage.budget))
        yield Figure("measured", timed, _in(name, lambda it: minutes_and_seconds(it.seconds)))
        if name != CLARIFY:
            heard = say("interview.heard_in", stage=title)
            yield Figure("recognised", heard, _in(name, _points_heard))
        ticked = say("interview.covered_in", stage=title)
        yield Figure("self_rated", ticked, _in(name, _points_ticked))


def _in(name: str, read: Callable[[StageRecord], object]) -> Callable[[Record], object]:
    return lambda record: read(record.stages[name]) if name in record.stages else None


def _share(results: list[bool]) -> str | None:
    return f"{results.count(True)}/{len(results)}" if results else None


def _last_verdict(record: Record) -> Phrase:
    verdict = record.final_verdict or next(reversed(record.verdicts), None)
    return say(f"judge.{verdict}" if verdict else "interview.not_submitted")


def _rework_verdict(record: Record) -> Phrase | None:
    if not record.rework:
        return None
    verdicts = record.rework.verdicts
    return say(f"judge.{verdicts[-1]}" if verdicts else "interview.not_submitted")


def _levels_right(record: Record) -> str | None:
    if record.only_traced:
        return None
    return f"{record.levels_right.count(True)}/{record.levels}"


def _points_heard(stage: StageRecord) -> str | None:
    return _share([it in stage.recognised for it in stage.ticks]) if _was_typed(stage) else None


def _points_ticked(stage: StageRecord) -> str | None:
    """Ticks that the app made, and the learner left alone, are not the learner's rating."""
    as_heard = all(ticked == (it in stage.recognised) for it, ticked in stage.ticks.items())
    return None if as_heard and _was_typed(stage) else _share([*stage.ticks.values()])


def _was_typed(stage: StageRecord) -> bool:
    return any(it.speaker is Speaker.LEARNER for it in stage.turns)


def _longest_silence(record: Record) -> str | None:
    return None if record.longest_silence is None else minutes_and_seconds(record.longest_silence)


def _words_a_minute(record: Record) -> int | None:
    pace = record.pace
    enough = pace and pace.seconds >= ENOUGH_SPEECH
    return round(60 * pace.words / pace.seconds) if pace and enough else None


def _wrong_claims(record: Record) -> int:
    return sum(len(stage.claims) for stage in record.stages.values())


_COUNTS: dict[Heading, list[tuple[Source, str, Callable[[Record], object]]]] = {
    "communication": [
        ("measured", "times_stuck", lambda it: it.stuck),
        ("measured", "translations", lambda it: it.translations if it.is_real else None),
        ("measured", "texts_shown", lambda it: it.texts_shown),
        ("measured", "long_pauses", lambda it: it.pace and it.pace.long_pauses),
        ("measured", "longest_silence", _longest_silence),
        ("recognised", "words_a_minute", _words_a_minute),
        ("recognised", "questions", lambda it: f"{len(it.asked)}/{it.topics}"),
    ],
    "problem_solving": [
        ("measured", "hints", lambda it: it.hints),
        ("measured", "helps", lambda it: it.helps),
        ("measured", "mistakes_named", lambda it: None if it.is_real else len(it.mistakes_named)),
        ("recognised", "wrong_claims", _wrong_claims),
    ],
    "coding": [
        ("measured", "verdict", _last_verdict),
        ("measured", "rework_verdict", _rework_verdict),
        ("measured", "submissions", lambda it: len(it.verdicts)),
        ("measured", "runs", lambda it: it.runs),
    ],
    "testing": [
        ("measured", "levels_right", _levels_right),
        ("measured", "traces_right", lambda it: _share([bool(case.right) for case in it.traces])),
        (
            "measured",
            "edges_right",
            lambda it: _share([bool(case.right) for case in it.edge_cases]),
        ),
        (
            "measured",
            "edges_passed",
            lambda it: _share([case.result.passed for case in it.edge_cases if case.result]),
        ),
    ],
}
