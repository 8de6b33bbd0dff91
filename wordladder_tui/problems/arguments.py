"""A case as people write it. docs/formats.md states the rules."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import plain, unfenced
from wordladder_tui.problems.types import NODES, base_type, depth_of, owner_of

MOST_NODES = 1_000_000
"""Values in one case."""
_SLACK = 1000
"""For the text around a case."""

_LIST = re.compile(r"\[(?:[^\[\]]*+\[[^\[\]]*+\])*+[^\[\]]*+\]")
_ROW = re.compile(r"\[([^\[\]]*+)\]")
_LINE = re.compile(r"[^\r\n]++")
_SEPARATORS = str.maketrans(dict.fromkeys(",;|\"'()", " "))
_ITEM = re.compile(r"""(?:"([^"]*+)"|'([^']*+)'|([^\s,;|]++))""")
_QUOTED = r""""(?:[^"\\\r\n]|\\.)*+"|(?<!\w)'(?:[^'\\\r\n]|\\.)*+'"""
_TOKEN = re.compile(rf"""{_QUOTED}|[\[\]]|[^\s,;\[\]"']++""")
_COMMENT = r"(?<!\S)(?:#|//) ++[^\W\d][^\r\n]*+"
_AFTER_A_VALUE = " \t\r\n,;}."
_TEXTS = ("string", "char")
_WORDS = {"null": None, "nil": None, "none": None, "true": True, "false": False}
_LONGEST_LITERAL, _MOST_ARGUMENTS = 1_000_000, 20
_AFTERWARDS = re.compile(r"(?im)^[ \t*>]*+(?:output|explanation|expected|輸出|解釋)[ *]*+:")
# Lines of prose above the values. One with a number in a field of its own is a row with a bad cell.
_PROSE = r"(?![^\r\n]*(?:[,;|\t] *|\d +)\d)[^\W\d_][^\[\r\n]*+[\r\n][\s,;]*+"
_TITLE = re.compile(rf"""(?:[^\["\r\n]*:\s*+)?(?:(?:{_PROSE})++(?=[\[\d"]))?""")
_TITLE_OF_WORDS = re.compile(r"\w++(?: \w++)++[\r\n]\s*+(?=\w++[\r\n])")


def name_pattern(name: str) -> str:
    """beginWord, begin_word and Begin Word alike."""
    return "(?i:" + re.sub("(?=[A-Z])", "[_ ]?", name) + ")"


def refuse_past_limit(count: int) -> None:
    if count > MOST_NODES:
        raise InputError("too_large", limit=f"{MOST_NODES:,}")


def values_in(text: str, names: Sequence[str]) -> list[str]:
    """The text of each argument: by name, or else in order."""
    if len(text) > MOST_NODES:
        refuse_past_limit(
            max(text.count(",") // 2, text.count("["), text.count("\n") // 2) - _SLACK
        )
    text = tidied(text)
    labels = _labels(text, names)
    if not labels:
        return _in_order(text, names)
    if missing := [name for name in names if name not in labels]:
        raise InputError("case_lacks", name=missing[0])
    starts = sorted(label.start() for label in labels.values())
    ends = dict(zip(starts, [*starts[1:], None], strict=True))
    return [_before_output(text[labels[n].end() : ends[labels[n].start()]]) for n in names]


def named_values(text: str) -> dict[str, str]:
    """The text of each argument, where the names are not known beforehand."""
    text = tidied(text)
    found = re.findall(rf"{_QUOTED}|(?<![\w.])([A-Za-z_]\w*+)\s*+=(?!=)", text)
    if names := [*dict.fromkeys(filter(None, found))]:
        return dict(zip(names, values_in(text, names), strict=True))
    values: dict[str, str] = {}
    while (value := first_value(text)) and len(values) < _MOST_ARGUMENTS:
        values[f"arg{len(values) + 1}"], text = value, text[len(value) :].lstrip(" \t\r\n,;")
    return values


def refuse_oversized(text: str, *, numbers_each: int = 1, digits: int = 1) -> None:
    """Counted in place, because splitting takes many times the memory of the text."""
    characters = len(text) - sum(map(text.count, " \t\r\n,;|\"'[]()"))
    refuse_past_limit(max(text.count(","), characters // digits) // numbers_each - _SLACK)


def tidied(text: str) -> str:
    """Without a fence, comments or full-width forms. What is inside quotes stays as it is."""
    text = unfenced(text)
    if not text.isascii():
        text = re.sub(rf"""({_QUOTED})|[^"']++|.""", lambda part: part[1] or plain(part[0]), text)
    if "# " in text or "// " in text:
        text = re.sub(rf"({_QUOTED})|{_COMMENT}", lambda part: part[1] or "", text)
    return text.strip()


def first_value(text: str) -> str:
    """The string, the bracketed list or the bare word that the text begins with."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] == "[") - (token[0] == "]")
        if depth <= 0:
            return text[: token.end()]
    return text


def value_in(text: str, name: str, kind: str = "") -> Any:
    """As JSON or Python writes it. With a type to go by, quotes and brackets may be left out."""
    text = tidied(text)
    with suppress(ValueError, RecursionError):
        value, end = json.JSONDecoder().raw_decode(text)
        if _is_whole(value, text[end:], kind):
            return value
    literal = first_value(text)
    with suppress(ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
        value = _python_value(literal)
        if _is_whole(value, text[len(literal) :], kind):
            return value
    text = text.rstrip(_AFTER_A_VALUE)
    is_nodes = base_type(kind) in NODES and not owner_of(kind)
    depth, is_text = depth_of(kind) + is_nodes, base_type(kind) in _TEXTS
    if depth == 2:
        return [[_bare(field, is_text) for field in row] for row in rows_in(text, name)]
    if depth == 1:
        return [_bare(item, is_text) for item in items_in(text.replace("->", " "), name)]
    if not kind or depth or text[:1] in "\"'[":
        raise InputError("not_a_value", name=name)
    return _bare(text, is_text)


def _is_whole(value: Any, rest: str, kind: str) -> bool:
    """Prose may follow a value, but not more of it, as in `1 2 3` or `1, nums = [1]`."""
    is_list = not kind or depth_of(kind) or (base_type(kind) in NODES and not owner_of(kind))
    if kind and not isinstance(value, list | str | None) and (is_list or kind in _TEXTS):
        return False
    return not rest.partition("\n")[0].strip(_AFTER_A_VALUE) and not re.match(r"[\s,]*\[", rest)


def _python_value(literal: str) -> Any:
    if len(literal) > _LONGEST_LITERAL:
        raise ValueError
    source = re.sub(rf"({_QUOTED})|\b(?i:null|nil|none|true|false)\b", _in_python, literal)
    with warnings.catch_warnings(action="ignore"):
        return json.loads(json.dumps(ast.literal_eval(source)))


def _in_python(word: re.Match[str]) -> str:
    return word[1] or repr(_WORDS[word[0].lower()])


def _bare(word: str, is_text: bool) -> Any:
    if not is_text:
        with suppress(ValueError):
            return json.loads(word)
    return word if is_text else _WORDS.get(word.lower(), word)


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


def _in_order(text: str, names: Sequence[str]) -> list[str]:
    """The last takes all that is left, so that it may be rows on lines of their own."""
    if text.startswith("{"):
        raise InputError("case_lacks", name=", ".join(names))
    title = _TITLE_OF_WORDS.match(text) or _TITLE.match(text)
    rest = _before_output(text[title.end() :] if title else text)
    values = []
    for _ in names[1:]:
        values.append(first_value(rest))
        if not (rest := rest[len(values[-1]) :].lstrip(" \t\r\n,;")) and not values[-1].isdecimal():
            raise InputError("not_a_case", names=", ".join(names))
    return [*values, rest] if names else []


def _labels(text: str, names: Sequence[str]) -> dict[str, re.Match[str]]:
    """Where each name stands before a value. One inside a string does not count."""
    labels: dict[str, re.Match[str]] = {}
    # Exact names first, since `n` and `N` may be two parameters.
    spellings = [*map(re.escape, names), *map(name_pattern, names)]
    named = "|".join(f"({spelling})" for spelling in spellings)
    pattern = rf"""["']?(?<!\w)(?:{named})["']?\s*+[=:]\s*+|{_QUOTED}"""
    for label in re.finditer(pattern, text[: max(text.rfind("="), text.rfind(":")) + 200]):
        if names and label.lastindex:
            name = names[(label.lastindex - 1) % len(names)]
            if name in labels:
                raise InputError("several_cases", name=name)
            labels[name] = label
    return labels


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
