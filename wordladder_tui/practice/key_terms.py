"""The words that carry a line's meaning, and the line with those left out."""

import re
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.lesson.script import Line

MOST_GAPS = 3


class _Glossary(Struct, frozen=True, forbid_unknown_fields=True):
    terms: frozenset[str]
    negations: frozenset[str]
    synonyms: dict[str, str]


class Gaps(NamedTuple):
    text: str
    answers: list[str]


def gaps_in(line: Line) -> Gaps:
    """The line with its first few key terms blanked or, if it has none, its longest word."""
    text = line.say or line.text.en
    words = list(re.finditer(r"[A-Za-z]+(?:['-][a-z]+)?", text))
    terms = [it for it in words if len(it[0]) > 1 and term_of(it[0].lower()) in _glossary().terms]
    chosen = terms[:MOST_GAPS] or [max(words, key=lambda word: len(word[0]))]
    for word in reversed(chosen):
        text = text[: word.start()] + "_____" + text[word.end() :]
    return Gaps(text, [word[0] for word in chosen])


def term_of(word: str) -> str:
    glossary = _glossary()
    stems = (word, *(word.removesuffix(ending) for ending in ("s", "d", "ed")))
    term = next((stem for stem in stems if stem in glossary.terms), word)
    return glossary.synonyms.get(term, term)


def matters(word: str) -> bool:
    glossary = _glossary()
    return word.isdecimal() or term_of(word) in glossary.terms or word in glossary.negations


@cache
def _glossary() -> _Glossary:
    return content.load("script/glossary.toml", _Glossary)
