"""Marking what the learner typed against a line, as a listener would."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from fsrs import Rating

from wordladder_tui.lesson.script import Line
from wordladder_tui.practice.key_terms import gaps_in, matters, term_of
from wordladder_tui.practice.spoken_words import spoken_words


class Piece(NamedTuple):
    word: str
    kind: Literal["same", "missing", "extra"]


class Marking(NamedTuple):
    pieces: list[Piece]
    likeness: float
    wrong_terms: list[str]
    """Key terms, numbers and negations that are missing or extra."""

    @property
    def suggested_rating(self) -> Rating:
        """Never Easy: only the learner knows how it felt."""
        if self.wrong_terms or self.likeness < 0.6:
            return Rating.Again
        return Rating.Good if self.likeness >= 0.85 else Rating.Hard


def mark(line: Line, typed: str, *, gaps_only: bool = False) -> Marking:
    """Where only the missing words are asked for, the whole line will do too."""
    if gaps_only:
        answers = gaps_in(line).answers
        if len(typed.split()) <= len(answers) + 1:
            return compare(" ".join(answers), typed)
    # Notation may be typed as it is written, or as it is said.
    options = (compare(form, typed) for form in (line.say, line.text.en) if form)
    return max(options, key=lambda marking: marking.likeness)


def compare(expected: str, typed: str) -> Marking:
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
    terms = [[term_of(word) for word in words if matters(word)] for words in (wanted, given)]
    differing = [it.word for it in pieces if it.kind != "same" and matters(it.word)]
    wrong = list(dict.fromkeys(differing)) if terms[0] != terms[1] else []
    written = _as_written(typed) | _as_written(expected)
    pieces = [Piece(written.get(word, word), kind) for word, kind in pieces]
    return Marking(pieces, matcher.ratio(), [written.get(word, word) for word in wrong])


def _as_written(text: str) -> dict[str, str]:
    """The way back from a spoken word, so that "one" is not shown as "1"."""
    forms = ((spoken_words(word), word) for word in re.findall(r"[\w-]+", text))
    # Only a sentence's first word has a capital that its other uses would not share.
    return {
        spoken[0]: word.lower() if word.istitle() and len(word) > 1 else word
        for spoken, word in forms
        if len(spoken) == 1 and word != "A"
    }
