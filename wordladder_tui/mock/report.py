"""The report on a mock: first what matters, then what was said, then the counts."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.grammar.repair import Dismissed, repair
from wordladder_tui.lesson.export import markdown_text
from wordladder_tui.lesson.script import written_stages
from wordladder_tui.meaning.questions import sentences_in
from wordladder_tui.mock.advice import things_to_practise
from wordladder_tui.mock.agenda import title_of
from wordladder_tui.mock.figures import figures
from wordladder_tui.mock.record import Record, SentencePair, Speaker, Turn
from wordladder_tui.mock.scores import BEST, estimate_of, scores_of
from wordladder_tui.practice.fluency import Fluency
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language


class Count(NamedTuple):
    what: Phrase
    now: Phrase
    before: Phrase | None


class OwnSentence(NamedTuple):
    said: str
    label: Phrase
    """What kind of thing `other` is: a correction, a repair or a model."""
    other: str
    why: Phrase | None = None
    was_heard: bool = False

    @property
    def whose(self) -> Phrase:
        return say("voice.heard" if self.was_heard else "meaning.you_said")


class MockReport:
    def __init__(
        self, record: Record, previous: Record | None, dismissed: Dismissed, past: Fluency
    ) -> None:
        self.record, self._previous, self._dismissed = record, previous, dismissed
        self.problem = load_problem(record.problem)
        script = written_stages(self.problem, code_language(record.code_language))
        self._titles = {name: title for name in record.stages if (title := title_of(name, script))}
        self.scores = scores_of(record)
        self.estimate = estimate_of(self.scores)
        if record.coach_decided:
            reason = Phrase.joined([self.estimate.reason, say("coach.took_part")])
            self.estimate = self.estimate._replace(reason=reason)
        self.sound = [*record.pace.in_words(past)] if record.pace else []
        """How it sounded, beside the mocks before it."""
        self.advice = things_to_practise(record, self._titles)

    @property
    def title(self) -> Phrase:
        return say(
            "report.title",
            problem=self.problem.title,
            day=f"{datetime.fromtimestamp(self.record.began):%Y-%m-%d %H:%M}",
            spent=minutes_and_seconds(self.record.seconds),
            minutes=self.record.minutes,
            mode=say(f"interview.{self.record.mode}"),
        )

    @cached_property
    def sentences(self) -> list[OwnSentence]:
        """False claims first, then slips of grammar, then answers that could not be checked."""
        pairs = [pair for stage in self.record.stages.values() for pair in stage.stronger]
        claims = {words for stage in self.record.stages.values() for words in stage.claims.values()}
        theirs = (turn for turn in self.record.turns if turn.speaker is Speaker.LEARNER)
        said = {s: turn.was_heard for turn in theirs for s in sentences_in(turn.text.en)}
        names = self.record.names
        repairs = (repair(sentence, self._dismissed, names) for sentence in said)

        def listed(label: str, is_wanted: Callable[[SentencePair], bool]) -> list[OwnSentence]:
            return [OwnSentence(p.said, say(label), p.better) for p in pairs if is_wanted(p)]

        return [
            *listed(
                "report.in_fact", lambda p: p.said in claims and not (p.is_model or p.is_fluent)
            ),
            *(
                OwnSentence(
                    it.said, say("report.better"), it.repaired, it.notes[0].why, said[it.said]
                )
                for it in repairs
                if it.notes
            ),
            *listed("coach.name", lambda p: p.is_fluent),
            *listed("meaning.model", lambda p: p.is_model or not (p.said in claims or p.is_fluent)),
        ]

    @property
    def heard_slips(self) -> list[OwnSentence]:
        """They may be the recognizer's, so they are remembered only if the learner owns them."""
        return [sentence for sentence in self.sentences if sentence.was_heard]

    def transcript(self) -> Iterator[tuple[Phrase, list[Turn]]]:
        """Each stage in which the learner said something."""
        for name, title in self._titles.items():
            if (stage := self.record.stages[name]).was_answered:
                yield title, [turn for turn in stage.turns if turn.speaker is not Speaker.APP]

    def counts(self) -> list[Count]:
        before = figures(self._previous, self._titles) if self._previous else {}
        now = figures(self.record, self._titles)
        return [Count(what, value, before.get(what)) for what, value in now.items()]

    def markdown(self, language: Language) -> str:
        def text(phrase: Phrase | None) -> str:
            return markdown_text(phrase.inline(language, " / ")) if phrase else "-"

        parts = [
            f"# {text(self.title)}",
            f"**{text(self.estimate.verdict)}** {text(self.estimate.reason)}",
        ]
        for score in self.scores:
            level = f"{score.level}/{BEST}" if score.level else text(say("report.unscored"))
            parts.append(f"## {text(score.title)}: {level}")
            parts.append("\n".join(f"- {text(evidence)}" for evidence in score.evidence))
        parts.append(f"## {text(say('report.next'))}")
        parts.append("\n".join(f"{n}. {text(thing)}" for n, thing in enumerate(self.advice, 1)))
        if self.sound:
            parts.append(f"## {text(say('voice.how_it_sounded'))}")
            parts.append("\n".join(f"- {text(figure)}" for figure in self.sound))
        parts += [f"## {text(say('report.your_english'))}"] if self.sentences else []
        for own in self.sentences:
            said, label, other, why, _ = own
            mine = f"- {text(own.whose)}: {markdown_text(said)}"
            parts.append(
                f"{mine}\n- {text(label)}: {markdown_text(other)}"
                + (f"\n- {text(why)}" if why else "")
            )
        for title, turns in self.transcript():
            parts.append(f"## {text(say('report.said_in', stage=title))}")
            for turn in turns:
                shown = (f" {name} = {value}" for name, value in (turn.shows or {}).items())
                words = turn.text.inline(language.for_speech, " / ") + ",".join(shown)
                parts.append(
                    f"**{text(say(f'interview.{turn.speaker}'))}:** {markdown_text(words)}"
                )
        head = [say(f"report.{name}") for name in ("counts", "this_time", "last_time")]
        rows = [[*map(text, head)], ["---"] * 3, *([*map(text, count)] for count in self.counts())]
        parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
        return "\n\n".join(parts) + "\n"
