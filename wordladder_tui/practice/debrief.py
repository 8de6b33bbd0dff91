"""The report on an interview. It keeps what was measured apart from what was self-rated."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple, get_args

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.export import markdown_text
from wordladder_tui.lesson.script import EDGE_CASES
from wordladder_tui.practice.interview import CLARIFY, Heading, Interview, Record, rounds
from wordladder_tui.practice.timer import Clock, minutes_and_seconds


class Finding(NamedTuple):
    what: Phrase
    now: Phrase
    before: Phrase | None


class Section(NamedTuple):
    title: Phrase
    measured: list[Finding]
    self_rated: list[Finding]


class Debrief:
    def __init__(self, record: Record, previous: Record | None) -> None:
        self._record, self._previous = record, previous
        self._interview = Interview(record, Clock())
        self._earlier = Interview(previous, Clock()) if previous else None

    @property
    def title(self) -> Phrase:
        record = self._record
        return say(
            "interview.report_title",
            problem=self._interview.problem.title,
            day=f"{datetime.fromtimestamp(record.began):%Y-%m-%d %H:%M}",
            spent=minutes_and_seconds(sum(record.seconds.values())),
            minutes=record.minutes,
        )

    def sections(self) -> list[Section]:
        return [self._section(heading) for heading in get_args(Heading)]

    def advice(self) -> list[Phrase]:
        """What to practise next, the most pressing first."""
        return list(self._advice()) or [say("interview.next_nothing")]

    def markdown(self, language: Language) -> str:
        def text(phrase: Phrase | None) -> str:
            return markdown_text(phrase.inline(language, " / ")) if phrase else "-"

        parts = [f"# {text(self.title)}"]
        for section in self.sections():
            parts.append(f"## {text(section.title)}")
            for kind, findings in (
                ("measured", section.measured),
                ("self_rated", section.self_rated),
            ):
                head = (say(f"interview.{it}") for it in (kind, "this_time", "last_time"))
                rows = [map(text, head), ["---"] * 3, *(map(text, it) for it in findings)]
                parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
        parts.append(f"## {text(say('interview.next'))}")
        parts.append("\n".join(f"- {text(advice)}" for advice in self.advice()))
        return "\n\n".join(parts) + "\n"

    def _finding(self, what: Phrase, read: Callable[[Record], object]) -> Finding:
        def value(record: Record) -> Phrase:
            return say("app.value", value=read(record))

        return Finding(what, value(self._record), value(self._previous) if self._previous else None)

    def _section(self, heading: Heading) -> Section:
        script = self._interview.script
        stages = [script[name] for name, it in rounds().items() if it.heading == heading]
        counts: dict[Heading, dict[str, Callable[[Record], object]]] = {
            "communication": {
                "questions": lambda it: f"{len(it.asked)}/{len(script[CLARIFY].lines)}",
                "times_stuck": lambda it: it.stuck,
            },
            "problem_solving": {"hints": lambda it: it.hints},
            "coding": {
                "verdict": lambda it: _verdict(it.verdicts[-1] if it.verdicts else None),
                "submissions": lambda it: len(it.verdicts),
                "runs": lambda it: it.runs,
            },
            "testing": {
                "layers_right": lambda it: _share(it.layers_right, self._layers_to_predict(it)),
                "edges_right": lambda it: _share(it.edges_right, len(script[EDGE_CASES].lines)),
            },
        }
        measured = [
            self._finding(say(f"interview.{k}"), read) for k, read in counts[heading].items()
        ]
        self_rated = []
        for stage in stages:
            budget = minutes_and_seconds(self._interview.budget(stage.id))
            timed = say("interview.time_in", stage=stage.title, budget=budget)
            measured.append(self._finding(timed, _time_in(stage.id)))
            ticked = say("interview.covered_in", stage=stage.title)
            self_rated.append(self._finding(ticked, _covered_in(stage.id)))
        return Section(say(f"interview.{heading}"), measured, self_rated)

    def _layers_to_predict(self, record: Record) -> int:
        """From interviews that are kept, so that a redraw does not make the puzzle again."""
        earlier = self._earlier if record is self._previous else None
        return (earlier or self._interview).replay.solution.length - 1

    def _advice(self) -> Iterator[Phrase]:
        record, interview = self._record, self._interview
        if not record.solved:
            yield say("interview.next_code")
        elif record.hints:
            yield say("interview.next_no_hints")
        if sum(record.layers_right) < self._layers_to_predict(record):
            yield say("interview.next_dry_run")
        if record.missed:
            missed = {stage: list(it.values()).count(False) for stage, it in record.ticks.items()}
            stage = interview.script[max(missed, key=missed.__getitem__)]
            yield say("interview.next_lines", stage=stage.title)
        if sum(record.edges_right) < len(interview.edge_cases):
            yield say("interview.next_edges")
        overrun = {name: spent - interview.budget(name) for name, spent in record.seconds.items()}
        if overrun and overrun[slowest := max(overrun, key=overrun.__getitem__)] > 15:
            over = minutes_and_seconds(overrun[slowest])
            yield say("interview.next_pace", stage=interview.script[slowest].title, over=over)


def _verdict(verdict: str | None) -> Phrase:
    return say(f"judge.{verdict}" if verdict else "interview.not_submitted")


def _share(results: list[bool], total: int) -> str:
    return f"{sum(results)}/{total}"


def _time_in(stage: str) -> Callable[[Record], str]:
    return lambda record: minutes_and_seconds(record.seconds.get(stage, 0))


def _covered_in(stage: str) -> Callable[[Record], str]:
    return lambda record: _share(list(ticks := record.ticks.get(stage, {}).values()), len(ticks))
