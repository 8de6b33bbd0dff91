"""Which topics a learner's questions about the problem are on, and the interviewer's replies."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line
from wordladder_tui.lesson.script_files import PUZZLE_FACTS
from wordladder_tui.lesson.walkthrough import facts_about
from wordladder_tui.listening.terms import forms, read
from wordladder_tui.meaning.assertions import says_any
from wordladder_tui.meaning.questions import Way, sentences_in, stems_of
from wordladder_tui.problems.inputs import WrittenInput
from wordladder_tui.problems.layers import Table, inherited
from wordladder_tui.problems.problem import Problem

FILE = "topics.toml"
_SECOND_QUESTION = re.compile(
    r"(?i)\b(?:and|also),? (?=(?:are|is|can|could|do|does|what|how|only|no)\b)"
)
_OFF_TOPIC = "OFF_TOPIC"
FEWEST_SHARED = 2


class Topic(NamedTuple):
    id: str
    reply: Phrase
    line: Line | None
    """The script's way to ask it, if it has one."""


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    reply: Phrase | None = None
    """With none, the line's reply answers it, or else the statement does."""
    by_limits: bool = False
    asks: str = ""
    perhaps: str = ""
    examples: tuple[str, ...] = ()
    case: WrittenInput | None = None
    line: str = ""


class KnownTopic(NamedTuple):
    id: str
    asks: tuple[Way, ...]
    perhaps: tuple[Way, ...]
    """Weaker signs, for a text in which nothing else is understood."""
    examples: tuple[str, ...]
    reply: Phrase | None
    line_name: str
    by_limits: bool


def topics_in(text: str, problem: Problem, clarify_lines: Sequence[Line]) -> list[Topic]:
    """One for each question in the text that is understood."""
    known = known_topics(problem)
    sure = [(form, topic) for topic in known for form in topic.asks]
    unsure = [(form, topic) for topic in known for form in topic.perhaps]
    parts = [it for sentence in sentences_in(text) for it in _SECOND_QUESTION.split(sentence)]
    lines = {line.name.partition(".")[2]: line for line in clarify_lines}

    def topic_of(known: KnownTopic) -> Topic:
        line = lines.get(known.line_name)
        otherwise = _limits(problem) if known.by_limits else say("interview.see_statement")
        return Topic(known.id, known.reply or (line and line.reply) or otherwise, line)

    def about(question: str, options: Sequence[tuple[Way, KnownTopic]]) -> list[Topic]:
        """A line whose key terms are said outranks a general topic that is not that line's."""
        general = [*map(topic_of, _best(question, options))]
        own = [
            Topic(name, line.reply, line)
            for name, line in lines.items()
            if line.reply and _has_keys(question, line)
        ]
        return (
            general
            if any(topic.line in (it.line for it in own) for topic in general)
            else own[:1] or general
        )

    found = [topic for part in parts for topic in about(part, sure)]
    # A question may lean on the sentence before it: "About the input. Can I change it?"
    found = found or about(text, sure) or about(text, unsure) or [*_by_cue(text, lines)]
    return list({topic.id: topic for topic in found}.values())


def passage_about(question: str, problem: Problem) -> Phrase | None:
    """The part of the statement that shares the most words with it, if any shares enough."""

    def shared(passage: Phrase) -> int:
        return sum(len(stem) > 2 for stem in {*stems_of(question)} & {*stems_of(passage.en)})

    passages = [
        passage
        for part in problem.statement
        for passage in (map(Phrase.same, sentences_in(part.en)) if part.en == part.zh else [part])
    ]
    best = max(passages, key=shared, default=None)
    return best if best and shared(best) >= FEWEST_SHARED else None


def _by_cue(text: str, lines: Mapping[str, Line]) -> Iterator[Topic]:
    """The cues are what the app offers to a learner who does not know what to ask."""
    for name, line in lines.items():
        if line.reply and line.cue and says_any(text, [line.cue.en]):
            yield Topic(name, line.reply, line)


def _has_keys(question: str, line: Line) -> bool:
    names = [(key, *line.claim.terms.get(key, ())) for key in line.claim.keys]
    return bool(names) and all(says_any(question, each) for each in names)


def _limits(problem: Problem) -> Phrase:
    if not (limits := [*map(problem.phrase, problem.file.constraints)]):
        return say("interview.no_limits")
    are_sentences = all(limit.en.endswith(".") for limit in limits)
    joined = Phrase.joined(limits) if are_sentences else Phrase.joined(limits, "; ", "；")
    return say("interview.limits_are", limits=joined)


def _best(question: str, options: Sequence[tuple[Way, KnownTopic]]) -> list[KnownTopic]:
    """The topic of the weightiest form that fits, if any. Of equals, the first."""
    said = read(question)
    if _OFF_TOPIC in said.present:
        return []
    fitting = [(form.weight, topic) for form, topic in options if form.find(said)]
    return [max(fitting, key=lambda it: it[0])[1]] if fitting else []


@cache
def known_topics(problem: Problem) -> list[KnownTopic]:
    return list(_merged(problem))


def _merged(problem: Problem) -> Iterator[KnownTopic]:
    """The latest file's new topics come first, so that they win a tie."""
    first_written_in: dict[str, tuple[int, Path]] = {}

    def note_files(file: Path, layer: Table) -> None:
        rank = -len(first_written_in)
        first_written_in.update({n: (rank, file) for n in layer if n not in first_written_in})

    merged = inherited(problem, FILE, PUZZLE_FACTS, note_files)
    for name in sorted(merged, key=lambda name: first_written_in[name][0]):
        file = first_written_in[name][1]
        entry = content.convert(file, name, merged[name], _Entry)
        puzzle = problem.puzzle(entry.case, file, f"{name}.case") if entry.case else None
        yield KnownTopic(
            name,
            forms(entry.asks, str(file), name),
            forms(entry.perhaps, str(file), name),
            tuple(Phrase.same(example).fill(**problem.facts).en for example in entry.examples),
            entry.reply and entry.reply.fill(**facts_about(problem, puzzle)),
            entry.line or name,
            entry.by_limits,
        )
