"""Which topics a learner's questions about the problem are on, and the interviewer's replies."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, cast

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.families.problems import PUZZLE_FACTS, Example, Problem
from wordladder_tui.lesson.script import Line
from wordladder_tui.meaning.forms import Form, sentences_in
from wordladder_tui.practice.interviewer_terms import forms, read

_SHARED = "interviewer/topics.toml"
_SECOND_QUESTION = re.compile(r"(?i)\b(?:and|also),? (?=(?:are|is|can|could|do|does|what|how)\b)")
_OFF_TOPIC = "OFF_TOPIC"


class Topic(NamedTuple):
    id: str
    reply: Phrase
    line: Line | None
    """The script's way to ask it, if it has one."""


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    asks: str = ""
    perhaps: str = ""
    examples: tuple[str, ...] | None = None
    reply: Phrase | None = None
    case: Example | None = None
    line: str | None = None
    leave_out: bool = False


class KnownTopic(NamedTuple):
    id: str
    asks: tuple[Form, ...]
    perhaps: tuple[Form, ...]
    """Weaker signs, for a text in which nothing else is understood."""
    examples: tuple[str, ...]
    reply: Phrase
    line_name: str


def topics_in(text: str, problem: Problem, clarify_lines: Sequence[Line]) -> list[Topic]:
    """One for each question in the text that is understood."""
    known = known_topics(problem)
    sure = [(form, topic) for topic in known for form in topic.asks]
    unsure = [(form, topic) for topic in known for form in topic.perhaps]
    parts = [it for sentence in sentences_in(text) for it in _SECOND_QUESTION.split(sentence)]
    found = [topic for part in parts for topic in _best(part, sure)]
    # A question may lean on the sentence before it: "About the input. Can I change it?"
    found = found or _best(text, sure) or _best(text, unsure)
    lines = {line.name.partition(".")[2]: line for line in clarify_lines}
    return list({it.id: Topic(it.id, it.reply, lines.get(it.line_name)) for it in found}.values())


def _best(question: str, options: Sequence[tuple[Form, KnownTopic]]) -> list[KnownTopic]:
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
    files = (_SHARED, f"kinds/{problem.kind}/topics.toml", f"problems/{problem.id}/topics.toml")
    written: dict[str, list[tuple[str, _Entry]]] = {}
    for file in files:
        table = content.load_table(
            file, cast(type[_Entry | list[str]], _Entry | list[str]), PUZZLE_FACTS
        )
        if isinstance(only := table.get("only"), list):
            written = {name: it for name, it in written.items() if name in only}
        entries = {name: it for name, it in table.items() if isinstance(it, _Entry)}
        written = {name: [] for name in entries if name not in written} | written
        for name, entry in entries.items():
            written[name].append((file, entry))
    for name, layers in written.items():
        given = (it for _, layer in layers for it in structs.asdict(layer).items())
        entry, file = _Entry(**{key: it for key, it in given if it is not None}), layers[-1][0]
        if entry.leave_out:
            continue
        yield KnownTopic(
            name,
            tuple(form for at, it in layers for form in forms(it.asks, at, name)),
            tuple(form for at, it in layers for form in forms(it.perhaps, at, name)),
            tuple(Phrase.same(it).fill(**problem.facts).en for it in entry.examples or ()),
            _reply(entry, problem, file, name),
            entry.line or name,
        )


def _reply(entry: _Entry, problem: Problem, file: str, name: str) -> Phrase:
    if not entry.reply:
        raise content.ContentError(file, name, "there is no reply")
    try:
        puzzle = problem.puzzle(entry.case or problem.examples[0])
    except InputError as error:
        raise content.ContentError(file, f"{name}.case", error) from None
    return entry.reply.fill(**problem.family.facts(puzzle))
