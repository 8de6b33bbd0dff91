"""The report on a mock: its figures, what was said, and what to practise."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, get_args

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.export import markdown_text
from wordladder_tui.lesson.script import script_of
from wordladder_tui.practice.mock.advice import things_to_practise
from wordladder_tui.practice.mock.agenda import title_of
from wordladder_tui.practice.mock.figures import Figure, Source, figures
from wordladder_tui.practice.mock.record import Heading, Record, Speaker, Stronger, Turn
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language


class Finding(NamedTuple):
    what: Phrase
    now: Phrase
    before: Phrase | None


class Table(NamedTuple):
    source: Phrase
    findings: list[Finding]


class Section(NamedTuple):
    title: Phrase
    tables: list[Table]


class Exchange(NamedTuple):
    """A stage in which the learner said something."""

    title: Phrase
    turns: list[Turn]
    stronger: list[Stronger]


class MockReport:
    def __init__(self, record: Record, previous: Record | None) -> None:
        self.record, self._previous = record, previous
        self.problem = load_problem(record.problem)
        script = script_of(self.problem, code_language(record.code_language))
        self._titles = {name: it for name in record.stages if (it := title_of(name, script))}

    @property
    def title(self) -> Phrase:
        return say(
            "interview.report_title",
            problem=self.problem.title,
            day=f"{datetime.fromtimestamp(self.record.began):%Y-%m-%d %H:%M}",
            spent=minutes_and_seconds(self.record.seconds),
            minutes=self.record.minutes,
            mode=say(f"interview.{self.record.mode}"),
        )

    def sections(self) -> list[Section]:
        return [
            Section(say(f"interview.{heading}"), list(self._tables(heading)))
            for heading in get_args(Heading)
        ]

    def exchanges(self) -> Iterator[Exchange]:
        for name, title in self._titles.items():
            stage = self.record.stages[name]
            turns = [it for it in stage.turns if it.speaker is not Speaker.APP]
            if any(it.speaker is Speaker.LEARNER for it in turns):
                yield Exchange(title, turns, stage.stronger)

    def advice(self) -> list[Phrase]:
        return things_to_practise(self.record, self._titles)

    def markdown(self, language: Language) -> str:
        def text(phrase: Phrase | None) -> str:
            return markdown_text(phrase.inline(language, " / ")) if phrase else "-"

        def table(head: list[Phrase], rows: list[list[str]]) -> str:
            rows = [[*map(text, head)], ["---"] * len(head), *rows]
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)

        parts = [f"# {text(self.title)}"]
        for section in self.sections():
            parts.append(f"## {text(section.title)}")
            for source, findings in section.tables:
                head = [source, say("interview.this_time"), say("interview.last_time")]
                parts.append(table(head, [[*map(text, it)] for it in findings]))
        for title, turns, stronger in self.exchanges():
            parts.append(f"## {text(say('interview.said_in', stage=title))}")
            for turn in turns:
                shown = (f" {name} = {value}" for name, value in (turn.shows or {}).items())
                words = turn.text.inline(language.for_speech, " / ") + ",".join(shown)
                parts.append(
                    f"**{text(say(f'interview.{turn.speaker}'))}:** {markdown_text(words)}"
                )
            if stronger:
                head = [say("meaning.you_said"), say("interview.stronger")]
                parts.append(
                    table(
                        head,
                        [[markdown_text(it.said), markdown_text(it.better)] for it in stronger],
                    )
                )
        parts.append(f"## {text(say('interview.next'))}")
        parts.append("\n".join(f"{n}. {text(it)}" for n, it in enumerate(self.advice(), 1)))
        return "\n\n".join(parts) + "\n"

    def _tables(self, heading: Heading) -> Iterator[Table]:
        known = list(figures(self.record, heading, self._titles))
        for source in get_args(Source):
            findings = (self._finding(it) for it in known if it.source == source)
            if rows := list(filter(None, findings)):
                yield Table(say(f"interview.{source}"), rows)

    def _finding(self, figure: Figure) -> Finding | None:
        def value(record: Record | None) -> Phrase | None:
            read = figure.read(record) if record else None
            return None if read is None else say("app.value", value=read)

        now = value(self.record)
        return Finding(figure.what, now, value(self._previous)) if now else None
