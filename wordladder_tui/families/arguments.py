"""A case of numbers, words and rows, as people write it. docs/formats.md states the rules."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import unwrapped

MOST_NODES = 1_000_000
"""Cells, letters, courses or pairs."""
_SLACK = 1000
"""For the text around a case."""

_LIST = re.compile(r"\[(?:[^\[\]]*+\[[^\[\]]*+\])*+[^\[\]]*+\]")
_ROW = re.compile(r"\[([^\[\]]*+)\]")
_LINE = re.compile(r"[^\r\n]++")
_SEPARATORS = str.maketrans(dict.fromkeys(",;|\"'()", " "))
_ITEM = re.compile(r"""(?:"([^"]*+)"|'([^']*+)'|([^\s,;|]++))""")
_COMMENT = re.compile(r"(?<!\S)(?:#|//) ++[^\W\d][^\r\n]*+")
_AFTERWARDS = re.compile(r"(?im)^[ \t*>]*+(?:output|explanation|expected|輸出|解釋)[ *]*+:")
# Lines of prose above the values. One with a number in a field of its own is a row with a bad cell.
_PROSE = r"(?![^\r\n]*(?:[,;|\t] *|\d +)\d)[^\W\d_][^\[\r\n]*+[\r\n][\s,;]*+"
_TITLE = re.compile(rf"""(?:[^\[\r\n]*:\s*+)?(?:(?:{_PROSE})++(?=[\[\d"]))?""")
_TITLE_OF_WORDS = re.compile(r"\w++(?: \w++)++[\r\n]\s*+(?=\w++[\r\n])")


def name_pattern(name: str) -> str:
    """beginWord, begin_word and Begin Word alike."""
    return "(?i:" + re.sub("(?=[A-Z])", "[_ ]?", name) + ")"


def refuse_past_limit(count: int) -> None:
    if count > MOST_NODES:
        raise InputError("too_large", limit=f"{MOST_NODES:,}")


def values_in(
    text: str, names: Sequence[str], *, numbers_each: int = 1, digits: int = 1
) -> list[str]:
    """The text of each argument: by name, or else in order. Only the last may be a list."""
    # Counted in place, because splitting takes many times the memory of the text.
    characters = len(text) - sum(map(text.count, " \t\r\n,;|\"'[]()"))
    entries = max(text.count(","), characters // digits) // numbers_each
    refuse_past_limit(max(entries, text.count("["), text.count("\n") // 2) - _SLACK)
    text = _COMMENT.sub("", unwrapped(text))
    labels = [_label(text, name) for name in names]
    if not any(labels):
        return _in_order(text, names)
    values = []
    for name, label in zip(names, labels, strict=True):
        if not label:
            raise InputError("case_lacks", name=name)
        stop = min((it.start() for it in labels if it and it.start() > label.start()), default=None)
        values.append(_before_output(text[label.end() : stop]))
    return values


def number_in(value: str, name: str) -> int:
    if not (found := re.match(r"""["']?(-?\d{1,12})(?![\w.])""", value)):
        raise InputError("not_a_number", name=name)
    return int(found[1])


def items_in(value: str, name: str) -> list[str]:
    if value.startswith("["):
        value = _inside(value, name)
        if "[" in value:
            raise InputError("not_a_list", name=name)
    elif title := _TITLE_OF_WORDS.match(value):
        value = value[title.end() :]
    items = []
    for found in _ITEM.finditer(value):
        items.append(found[found.lastindex or 0])
        refuse_past_limit(len(items))
    return items


def rows_in(value: str, name: str) -> Iterator[list[str]]:
    """From a list of lists, a list of strings, or a row on each line."""
    if rows := re.match(r"(?:\[[^\[\]]++\][\s,]*+){2,}+", value):
        value = f"[{rows[0]}]"
    if not value.startswith("["):
        return filter(None, (_fields(it[0]) for it in _LINE.finditer(value)))
    inside = _inside(value, name)
    if "[" in inside:
        if _ROW.sub("", inside).translate(_SEPARATORS).strip():
            raise InputError("not_rows", name=name)
        return (_fields(it[1]) for it in _ROW.finditer(inside))
    if "(" in inside:
        return (_fields(it[1]) for it in re.finditer(r"\(([^()]*+)\)", inside))
    if re.match(r"\s*\d", inside):
        return iter([_fields(inside)])
    return ([it] for it in items_in(inside, name))


def written(name: str, value: Any) -> str:
    """An argument as the app shows it."""
    if not isinstance(value, list):
        return str(value)
    if name == "grid":
        return "\n".join(" ".join(map(str, row)) for row in value)
    return " ".join(it if isinstance(it, str) else str(it).replace(" ", "") for it in value) or "[]"


def _in_order(text: str, names: Sequence[str]) -> list[str]:
    if text.startswith("{"):
        raise InputError("case_lacks", name=", ".join(names))
    rest = _before_output(text[title.end() :] if (title := _TITLE.match(text)) else text)
    values = []
    for _ in names[1:]:
        if not (number := re.match(r"(\d++)[\s,;]*+", rest)):
            raise InputError("not_a_case", names=", ".join(names))
        values.append(number[1])
        rest = rest[number.end() :]
    return [*values, rest]


def _label(text: str, name: str) -> re.Match[str] | None:
    # A pattern that opens with a plain letter is found many times faster than one with \b.
    initial = rf"[{name[0].lower()}{name[0].upper()}](?<!\w.)"
    found = re.finditer(rf"""{initial}{name_pattern(name[1:])}["']?\s*+[=:]\s*+""", text)
    first = next(found, None)
    if next(found, None):
        raise InputError("several_cases", name=name)
    return first


def _before_output(text: str) -> str:
    return text[: found.start()] if (found := _AFTERWARDS.search(text)) else text


def _inside(value: str, name: str) -> str:
    if not (whole := _LIST.match(value)):
        raise InputError("bad_brackets", name=name)
    if re.match(r"[\s,;]*+\[", value[whole.end() :]):
        raise InputError("several_cases", name=name)
    return whole[0][1:-1]


def _fields(row: str) -> list[str]:
    spaced = row.translate(_SEPARATORS)
    refuse_past_limit(len(spaced) - spaced.count(" ") - spaced.count("\t"))
    return spaced.split()
