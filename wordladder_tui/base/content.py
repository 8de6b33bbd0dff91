"""The only reader of the content package."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, TypeVar

import msgspec
import wordladder_content

T = TypeVar("T")

# Harnesses are handed to compilers by path, so the content has to be real files anyway.
ROOT = Path(wordladder_content.__file__).parent
_TEXT_KEY = re.compile(r"\.(en|zh|say|(must|also)\[\d+\])$")


class ContentError(Exception):
    def __init__(self, file: str, key: str, reason: object) -> None:
        super().__init__(": ".join(filter(None, [f"content/{file}", key, str(reason)])))


def read(file: str) -> str:
    try:
        return (ROOT / file).read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise ContentError(file, "", getattr(error, "strerror", error)) from None


def names_in(folder: str) -> list[str]:
    return sorted(path.name for path in (ROOT / folder).iterdir() if path.name[0].isalnum())


def load(file: str, kind: type[T], facts: frozenset[str] | None = None) -> T:
    """A whole file as one typed value. `facts` are the placeholders that its text may use."""
    return _convert(file, "", _parse(file, facts), kind)


def load_table(file: str, kind: type[T], facts: frozenset[str] | None = None) -> dict[str, T]:
    """A file whose top-level keys are ids."""
    return {key: _convert(file, key, value, kind) for key, value in _parse(file, facts).items()}


def load_groups(file: str, kind: type[T], facts: frozenset[str]) -> dict[str, dict[str, T]]:
    """A file whose tables are named [group.id]."""
    return {
        group: {key: _convert(file, f"{group}.{key}", raw, kind) for key, raw in table.items()}
        for group, table in load_table(file, dict, facts).items()
    }


@cache
def dictionary() -> tuple[str, ...]:
    return tuple(read("words/dictionary.txt").split())


def _parse(file: str, facts: frozenset[str] | None) -> dict[str, Any]:
    try:
        table = tomllib.loads(read(file))
    except tomllib.TOMLDecodeError as error:
        raise ContentError(file, "", error) from None
    for key, text in _texts(table, ""):
        try:
            used = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
        except ValueError as error:
            raise ContentError(file, key, error) from None
        if not text.strip():
            raise ContentError(file, key, "the text is empty")
        if facts is not None and used - facts:
            raise ContentError(file, key, f"unknown placeholder {min(used - facts)!r}")
    return table


def _texts(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts(inner, f"{key}.{name}" if key else name)
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _texts(inner, f"{key}[{index}]")
    elif isinstance(value, str) and _TEXT_KEY.search(key):
        yield key, value


def _convert(file: str, key: str, value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        reason, _, inner = str(error).partition(" - at ")
        raise ContentError(file, (key + re.sub("[`$]", "", inner)).lstrip("."), reason) from None
