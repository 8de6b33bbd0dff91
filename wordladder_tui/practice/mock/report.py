"""The report on a mock. It keeps what was measured apart from what was self-rated."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple, get_args

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.export import markdown_text
from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.problems import load_problem
from wordladder_tui.lesson.script import script_of
from wordladder_tui.practice.mock.record import Heading, Record, StageRecord
from wordladder_tui.practice.timer import minutes_and_seconds

OVERRUN_WORTH_A_WORD = 15
_COUNTS: dict[Heading, dict[str, Callable[[Record], object]]] = {
    "communication": {
        "questions": lambda it: f"{len(it.asked)}/{it.topics}",
        "times_stuck": lambda it: it.stuck,
    },
    "problem_solving": {"hints": lambda it: it.hints},
    "coding": {
        "verdict": lambda it: say(
            f"judge.{it.verdicts[-1]}" if it.verdicts else "interview.not_submitted"
        ),
        "submissions": lambda it: len(it.verdicts),
        "runs": lambda it: it.runs,
    },
    "testing": {
        "levels_right": lambda it: f"{it.levels_right.count(True)}/{it.levels}",
        "edges_right": lambda it: _share([bool(case.right) for case in it.edge_cases]),
    },
}


class Finding(NamedTuple):
    what: Phrase
    now: Phrase
    before: Phrase | None


class Section(NamedTuple):
    title: Phrase
    measured: list[Finding]
    self_rated: list[Finding]


class MockReport:
    def __init__(self, record: Record, previous: Record | None) -> None:
        self.record, self._previous = record, previous
        self._problem = load_problem(record.problem)
        script = script_of(self._problem, code_language(record.code_language))
        self._titles = {name: script[name].title for name in record.stages if name in script}

    @property
    def title(self) -> Phrase:
        return say(
            "interview.report_title",
            problem=self._problem.title,
            day=f"{datetime.fromtimestamp(self.record.began):%Y-%m-%d %H:%M}",
            spent=minutes_and_seconds(self.record.seconds),
            minutes=self.record.minutes,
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

        return Finding(what, value(self.record), value(self._previous) if self._previous else None)

    def _stage_finding(
        self, what: Phrase, name: str, read: Callable[[StageRecord], str]
    ) -> Finding:
        return self._finding(what, lambda it: read(it.stages[name]) if name in it.stages else "-")

    def _section(self, heading: Heading) -> Section:
        counts = _COUNTS[heading].items()
        measured = [self._finding(say(f"interview.{name}"), read) for name, read in counts]
        self_rated = []
        for name, title in self._titles.items():
            if (stage := self.record.stages[name]).heading != heading:
                continue
            timed = say("interview.time_in", stage=title, budget=minutes_and_seconds(stage.budget))
            ticked = say("interview.covered_in", stage=title)
            measured.append(self._stage_finding(timed, name, _time_in))
            self_rated.append(self._stage_finding(ticked, name, _covered_in))
        return Section(say(f"interview.{heading}"), measured, self_rated)

    def _advice(self) -> Iterator[Phrase]:
        record = self.record
        stages = [(title, record.stages[name]) for name, title in self._titles.items()]
        if not record.solved:
            yield say("interview.next_code")
        elif record.hints:
            yield say("interview.next_no_hints")
        if record.levels_right.count(True) < record.levels:
            yield say("interview.next_dry_run")
        if record.missed:
            title, _ = max(stages, key=lambda it: list(it[1].ticks.values()).count(False))
            yield say("interview.next_lines", stage=title)
        if not all(case.right for case in record.edge_cases):
            yield say("interview.next_edges")
        title, slowest = max(stages, key=lambda it: it[1].overrun)
        if slowest.overrun > OVERRUN_WORTH_A_WORD:
            yield say("interview.next_pace", stage=title, over=minutes_and_seconds(slowest.overrun))


def _share(results: list[bool]) -> str:
    return f"{results.count(True)}/{len(results)}"


def _time_in(stage: StageRecord) -> str:
    return minutes_and_seconds(stage.seconds)


def _covered_in(stage: StageRecord) -> str:
    return _share(list(stage.ticks.values()))
