"""Comparing what the learner typed with a line, as a listener would."""

import re
from difflib import SequenceMatcher
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.lesson.script import Line
from wordladder_tui.practice.spoken_words import spoken_words

AGAIN, HARD, GOOD = 1, 2, 3
MOST_GAPS = 3


class _Glossary(Struct, frozen=True, forbid_unknown_fields=True):
    terms: frozenset[str]
    negations: frozenset[str]
    synonyms: dict[str, str]


class Piece(NamedTuple):
    word: str
    kind: Literal["same", "missing", "extra"]


class Comparison(NamedTuple):
    pieces: list[Piece]
    likeness: float
    wrong_terms: list[str]
    """Key terms, numbers and negations that are missing or extra."""

    @property
    def suggested_rating(self) -> int:
        """Never Easy: only the learner knows how it felt."""
        if self.wrong_terms or self.likeness < 0.6:
            return AGAIN
        return GOOD if self.likeness >= 0.85 else HARD


class Gaps(NamedTuple):
    text: str
    answers: list[str]


def compare_with_line(line: Line, typed: str) -> Comparison:
    """Notation may be typed as it is written, or as it is said."""
    options = (compare(form, typed) for form in (line.say, line.text.en) if form)
    return max(options, key=lambda comparison: comparison.likeness)


def compare(expected: str, typed: str) -> Comparison:
    wanted, given = spoken_words(expected), spoken_words(typed)
    matcher = SequenceMatcher(None, wanted, given, autojunk=False)
    pieces = []
    for action, start, stop, given_start, given_stop in matcher.get_opcodes():
        if action == "equal":
            pieces += [Piece(word, "same") for word in wanted[start:stop]]
        else:
            pieces += [Piece(word, "extra") for word in given[given_start:given_stop]]
            pieces += [Piece(word, "missing") for word in wanted[start:stop]]
    # A dropped plural or a synonym is a slip, not a wrong term.
    terms = [[_term(word) for word in words if _matters(word)] for words in (wanted, given)]
    differing = [it.word for it in pieces if it.kind != "same" and _matters(it.word)]
    wrong = list(dict.fromkeys(differing)) if terms[0] != terms[1] else []
    written = _as_written(typed) | _as_written(expected)
    pieces = [Piece(written.get(word, word), kind) for word, kind in pieces]
    return Comparison(pieces, matcher.ratio(), [written.get(word, word) for word in wrong])


def gaps_in(line: Line) -> Gaps:
    """The line with its first few key terms blanked or, if it has none, its longest word."""
    text = line.say or line.text.en
    words = list(re.finditer(r"[A-Za-z]+(?:['-][a-z]+)?", text))
    terms = [it for it in words if len(it[0]) > 1 and _term(it[0].lower()) in _glossary().terms]
    chosen = terms[:MOST_GAPS] or [max(words, key=lambda word: len(word[0]))]
    for word in reversed(chosen):
        text = text[: word.start()] + "_____" + text[word.end() :]
    return Gaps(text, [word[0] for word in chosen])


def compare_gaps(line: Line, typed: str) -> Comparison:
    """Only the missing words are asked for, but the whole line will do."""
    answers = gaps_in(line).answers
    if len(typed.split()) > len(answers) + 1:
        return compare_with_line(line, typed)
    return compare(" ".join(answers), typed)


def _as_written(text: str) -> dict[str, str]:
    """The way back from a spoken word, so that "one" is not shown as "1"."""
    forms = ((spoken_words(word), word) for word in re.findall(r"[\w-]+", text))
    # Only a sentence's first word has a capital that its other uses would not share.
    return {
        spoken[0]: word.lower() if word.istitle() and len(word) > 1 else word
        for spoken, word in forms
        if len(spoken) == 1 and word != "A"
    }


def _term(word: str) -> str:
    glossary = _glossary()
    stems = (word, *(word.removesuffix(ending) for ending in ("s", "d", "ed")))
    term = next((stem for stem in stems if stem in glossary.terms), word)
    return glossary.synonyms.get(term, term)


def _matters(word: str) -> bool:
    glossary = _glossary()
    return word.isdecimal() or _term(word) in glossary.terms or word in glossary.negations


@cache
def _glossary() -> _Glossary:
    return content.load("script/glossary.toml", _Glossary)
