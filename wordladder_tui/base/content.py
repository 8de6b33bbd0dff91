"""The only reader of content: ours, and that in the learner's own problem folders."""

import re
import tomllib
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, TypeVar

import msgspec
import wordladder_content

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.files import MEGABYTE, read_text
from wordladder_tui.base.text import printable

T = TypeVar("T")
File = str | Path
"""Within our content, unless it is absolute."""
Placeholders = Collection[str] | None
"""Those that a file's text may use. None allows any."""

# Harnesses are handed to compilers by path, so the content has to be real files anyway.
ROOT = Path(wordladder_content.__file__).parent
_TEXT_KEY = re.compile(r"\.(en|zh|say|(must|also)\[\d+\])$")


class ContentError(Exception):
    """Its text names the file, the key and the fault."""

    def __init__(self, file: File, key: str, reason: object) -> None:
        path = ROOT / file
        name = f"content/{path.relative_to(ROOT).as_posix()}" if path.is_relative_to(ROOT) else path
        super().__init__(printable(": ".join(map(str, filter(None, [name, key, reason]))), 600))


def read(file: File) -> str:
    try:
        return read_text(ROOT / file, MEGABYTE)
    except InputError as error:
        raise ContentError(file, "", error.cause.replace("_", " ")) from None


def exists(file: File) -> bool:
    return (ROOT / file).is_file()


def names_in(folder: str) -> list[str]:
    return sorted(path.name for path in (ROOT / folder).iterdir() if path.name[0].isalnum())


def load(file: File, kind: type[T], facts: Placeholders = None) -> T:
    """A whole file as one typed value."""
    return convert(file, "", parse(file, facts), kind)


def load_table(file: File, kind: type[T], facts: Placeholders = None) -> dict[str, T]:
    """A file whose top-level keys are ids."""
    return {key: convert(file, key, value, kind) for key, value in parse(file, facts).items()}


@cache
def dictionary() -> tuple[str, ...]:
    return tuple(read("words/dictionary.txt").split())


def parse(file: File, facts: Placeholders = None) -> dict[str, Any]:
    """The file's tables as they are written, once their placeholders have been checked."""
    try:
        table = tomllib.loads(read(file))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ContentError(file, "", error) from None
    check_texts(file, table, facts)
    return table


def check_texts(file: File, table: dict[str, Any], facts: Placeholders) -> None:
    for key, text in _texts(table, ""):
        try:
            used = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
        except ValueError as error:
            raise ContentError(file, key, error) from None
        if not text.strip():
            raise ContentError(file, key, "the text is empty")
        if facts is not None and (unknown := used.difference(facts)):
            raise ContentError(file, key, f"unknown placeholder {min(unknown)!r}")


def convert(file: File, key: str, value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        reason, _, inner = str(error).partition(" - at ")
        raise ContentError(file, (key + re.sub("[`$]", "", inner)).lstrip("."), reason) from None


def _texts(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts(inner, f"{key}.{name}" if key else name)
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _texts(inner, f"{key}[{index}]")
    elif isinstance(value, str) and _TEXT_KEY.search(key):
        yield key, value
