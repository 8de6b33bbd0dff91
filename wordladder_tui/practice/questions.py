"""Answering a typed clarifying question, by its keywords."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.problems import PROBLEM_FACTS, Problem
from wordladder_tui.lesson.script import Line
from wordladder_tui.meaning.words import spoken_words

_NEXT_QUESTION = re.compile(r"(?i)[?？;]|\b(?:and|also),? (?=(?:are|is|can|do|does|what|how)\b)")


class _Aside(Phrase, frozen=True):
    asks: tuple[str, ...]
    only: tuple[str, ...] = ()


class Reply(NamedTuple):
    text: Phrase
    line: Line | None = None
    """The script's way to ask it, if it is one of the script's questions."""


def answers_to(typed: str, problem: Problem, lines: Sequence[Line]) -> list[Reply]:
    """One for each question in the text that is understood."""
    found = [_answer(part, problem, lines) for part in _NEXT_QUESTION.split(typed)]
    if not any(found):
        found = [_answer(typed, problem, lines)]
    return list(dict.fromkeys(filter(None, found)))


def _answer(question: str, problem: Problem, lines: Sequence[Line]) -> Reply | None:
    text = " ".join(spoken_words(question))

    def meets(patterns: Sequence[str]) -> bool:
        return all(re.search(rf"\b(?:{pattern})", text) for pattern in patterns)

    for aside in _asides():
        if problem.id in (aside.only or [problem.id]) and meets(aside.asks):
            return Reply(aside.fill(**problem.facts))
    # Of several matches, the one that had to meet the most patterns.
    line = max((it for it in lines if meets(it.asks)), key=lambda it: len(it.asks), default=None)
    return Reply(line.reply, line) if line and line.reply else None


@cache
def _asides() -> list[_Aside]:
    return list(content.load_table("script/answers.toml", _Aside, PROBLEM_FACTS).values())
