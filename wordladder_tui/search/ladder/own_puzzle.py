"""A puzzle from the fields of a form."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.files import read_named_file
from wordladder_tui.problems.puzzle import ReadCase
from wordladder_tui.search.ladder.cases import parse_case
from wordladder_tui.search.ladder.puzzle import LadderPuzzle, checked_ends
from wordladder_tui.search.ladder.rules import Rules
from wordladder_tui.search.ladder.word_lists import WordList, parse_words

LONGEST_LIST_PREFILLED = 200


class Source(StrEnum):
    TYPED = "typed"
    FILE = "file"
    DICTIONARY = "dictionary"


class FormFields(NamedTuple):
    begin: str
    end: str
    source: Source
    words: str
    file: str


class FieldError(Exception):
    def __init__(self, field: str, error: InputError) -> None:
        self.field, self.error = field, error


def likely_source(puzzle: LadderPuzzle, dictionary: tuple[str, ...]) -> Source:
    """Where its list came from, for a form that opens on it."""
    of_its_length = (word for word in dictionary if len(word) == len(puzzle.begin))
    if puzzle.words and puzzle.words == tuple(of_its_length):
        return Source.DICTIONARY
    return Source.TYPED if len(puzzle.words) <= LONGEST_LIST_PREFILLED else Source.FILE


def pasted_case(text: str, rules: Rules) -> LadderPuzzle | None:
    """The case in a paste, unless it is only a word or a short list."""
    if "[" not in text:
        return None
    try:
        puzzle = parse_case(text, rules).puzzle
    except InputError:
        return None
    assert isinstance(puzzle, LadderPuzzle)
    return puzzle


def puzzle_from(fields: FormFields, rules: Rules, dictionary: tuple[str, ...]) -> ReadCase:
    with _blaming("begin"):
        rules.word(fields.begin)
    with _blaming("end"):
        begin, end = checked_ends(rules, fields.begin, fields.end)
    with _blaming("words"):
        listed, unusable = _listed(fields, rules, dictionary)
    puzzle = LadderPuzzle.checked(rules, begin, end, listed)
    if listed and not puzzle.words:
        raise FieldError("words", InputError("none_of_length", length=len(begin)))
    other_length = 0 if fields.source is Source.DICTIONARY else len(listed) - len(puzzle.words)
    return ReadCase(puzzle, unusable + other_length)


def _listed(fields: FormFields, rules: Rules, dictionary: tuple[str, ...]) -> WordList:
    if fields.source is Source.DICTIONARY:
        return WordList(dictionary, 0)
    if fields.source is Source.TYPED:
        return parse_words(fields.words if fields.words.strip() else "[]", rules)
    return parse_words(read_named_file(fields.file), rules)


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FieldError(field, error) from None
