"""Word lists as people have them. docs/formats.md states the rules."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import plain, unfenced
from wordladder_tui.search.ladder.rules import Rules
from wordladder_tui.search.ladder.size_limits import (
    COUNT,
    SLACK,
    refuse_oversized,
    refuse_past_limit,
)

LONGEST_PHRASE = 6

_LINE = re.compile(r"[^\r\n]+")
# Comments, at most one title, and a name as in `wordList = [`.
_ARRAY_HEADING = re.compile(r"(?:#.*+\s*+)*+(?:[^\[\n]*+\n\s*+)??(?:\w++ *+= *+)?(?=\[)")
_SEPARATORS = re.compile(r"[,;\t|]+")
_COUNT = re.compile(COUNT)


class WordList(NamedTuple):
    words: tuple[str, ...]
    unusable: int


def parse_words(text: str, rules: Rules) -> WordList:
    refuse_oversized(text, rules)
    text = unfenced(plain(text))
    if text.startswith("{"):
        raise InputError("case_as_list")
    if text.startswith("["):
        return parse_array(text, rules)
    if text.endswith("]") and (heading := _ARRAY_HEADING.match(text)):
        return parse_array(text[heading.end() :], rules)
    found = _one_a_line(text, rules) or usable(_entries(list(_rows(text, rules))), rules)
    if not found.words:
        cause = "no_usable_words" if found.unusable else "list_empty"
        raise InputError(cause, letters=rules.letters_in_short)
    return found


def parse_array(text: str, rules: Rules) -> WordList:
    """A JSON array, or a flat list as Python prints it or people type it."""
    try:
        entries = parse_json(text)
    except InputError as error:
        flat = re.fullmatch(r"\[([^\[\]{}]*+)\][\s,;]*", _uncommented(text))
        if error.cause != "bad_json" or not flat:
            raise
        cells = re.findall(r'"[^"]*"|[^\s,;]+', flat[1])
        entries = [cell.strip("\"'") for cell in cells]
    return usable(as_list(entries, rules.parameters["words"]), rules)


def parse_json(text: str) -> object:
    # Counted first, because a decoded array takes many times the memory of its text.
    refuse_past_limit(text.count(",") - SLACK)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError("bad_json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise InputError("too_nested") from None


def as_list(value: object, name: str) -> list[object]:
    if not isinstance(value, list) or any(isinstance(entry, list | dict) for entry in value):
        raise InputError("not_a_list", name=name)
    refuse_past_limit(len(value))
    return value


def usable(entries: Iterable[object], rules: Rules) -> WordList:
    words, unusable = [], 0
    for entry in entries:
        word = rules.fold(plain(entry).strip()) if isinstance(entry, str) else ""
        if rules.spells(word) and rules.word_length in (None, len(word)):
            words.append(word)
        else:
            unusable += 1
    return WordList(tuple(words), unusable)


def _one_a_line(text: str, rules: Rules) -> WordList | None:
    """The usual large file, read many times faster than row by row. None for any other."""
    if not re.fullmatch(f"[{rules.alphabet}\r\n]*+", text, re.IGNORECASE | re.ASCII):
        return None
    entries = rules.fold(text).split()
    refuse_past_limit(len(entries))
    words = tuple(word for word in entries if rules.word_length in (None, len(word)))
    return WordList(words, len(entries) - len(words))


class _Row(NamedTuple):
    """One line, without its comment and its counts."""

    cells: Sequence[str]
    """What commas, semicolons or tabs divide it into. A cell may hold spaces."""
    counted: bool

    @property
    def tokens(self) -> list[str]:
        return [token for cell in self.cells for token in cell.split()]

    @property
    def is_single(self) -> bool:
        return len(self.cells) == 1 and " " not in self.cells[0]

    @property
    def is_even(self) -> bool:
        return len(set(map(len, self.tokens))) == 1

    @property
    def is_list(self) -> bool:
        """Whether it reads as several words rather than as a title or a phrase."""
        return len(self.cells) > 1 or self.is_even or len(self.tokens) > LONGEST_PHRASE


def _rows(text: str, rules: Rules) -> Iterator[_Row]:
    for match in _LINE.finditer(text):
        line = match[0]
        row = _Row((line,), False) if line.isalpha() else _split(line, rules)
        if row.cells:
            yield row


def _split(line: str, rules: Rules) -> _Row:
    cells, counted = [], False
    for part in _SEPARATORS.split(line.partition("#")[0]):
        tokens = [token.strip("\"'") for token in part.split()]
        kept = [t for t in tokens if t and (rules.spells(t) or not _COUNT.fullmatch(t))]
        counted = counted or len(kept) < len(tokens)
        if kept:
            cells.append(" ".join(kept))
    return _Row(cells, counted)


def _entries(rows: list[_Row]) -> list[str]:
    """Decide what a space means in this file. An entry that keeps its space is not usable."""
    entries: list[str] = []
    several = [row for row in rows if not row.is_single]
    one_a_line = len(rows) - len(several) > sum(row.is_list for row in several)
    spaces_divide = not one_a_line and all(len(row.cells) == 1 for row in several)
    for number, row in enumerate(rows):
        if row.is_single:
            entries += row.cells
        elif number == 0 and _is_heading(row, rows[1:]):
            entries.append(" ".join(row.cells))
        elif spaces_divide or (not one_a_line and len(row.cells) > 1 and row.is_even):
            entries += row.tokens
        elif one_a_line and not (row.is_even and len(row.cells) == len(row.tokens)):
            entries.append(" ".join(row.cells))
        else:
            entries += row.cells
    refuse_past_limit(len(entries))
    return entries


def _is_heading(first: _Row, rest: list[_Row]) -> bool:
    if not rest:
        return False
    if not first.counted and all(row.counted for row in rest):
        return True
    lengths = {len(token) for row in rest[:100] for token in row.tokens}
    is_phrase = len(first.cells) == 1 and len(first.tokens) <= LONGEST_PHRASE
    return is_phrase and len(lengths) == 1 and not lengths.issuperset(map(len, first.tokens))


def _uncommented(text: str) -> str:
    return re.sub(r"#[^\r\n]*", "", text).strip()
