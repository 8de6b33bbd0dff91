"""The methods and structures that a sentence names, or that code shows."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.meaning.words import plain

FILE = "meaning/methods.toml"
BRUTE_FORCE = "brute force"
LONGEST_CODE = 8000
LOOP = re.compile(r"\s*(?:for|while)\b")
_DEFINITION = re.compile(
    r"(?P<indent>\s*)(?!(?:if|elif|else|for|while|return)\b)[^(=]*?\b(?!func\b)(?P<name>\w+)"
    r"\s*(?::?=\s*(?:func\w*|\[&?])?\s*)?\("
)
_TURNED_DOWN_BEFORE = re.compile(
    r"(?:\b(?:not|no|never|cannot|without|avoid|instead of|than|unlike)\b|n't\b|\b(?:do|ca)nt\b)"
    r"(?:(?!\b(?:so|but|then|because|i|we)\b)[^,.;:]){0,28}$",
    re.I,
)
_TURNED_DOWN_AFTER = re.compile(
    r"(?:(?!\b(?:so|and|to|if|when|because|that|with)\b)[^,.;:]){0,25}?"
    r"(?:(?:\b(?:not|cannot)|n't) (?:\w+ )?(?:work|help|enough|correct|right|good|ok|need\w*"
    r"|necessary|guarantee\w*|apply|suitable|solve)|\b(?:wrong|fails?|overkill|useless))\b",
    re.I,
)


class Method(Struct, frozen=True, forbid_unknown_fields=True):
    title: Phrase
    said: str
    in_code: str = ""
    like: tuple[str, ...] = ()
    """Those that people may mean by it, or it by them."""
    uses: tuple[str, ...] = ()
    """Those that may be named as its machinery, as in "topological sort, with BFS"."""
    is_general: bool = False
    """Whether it can be a part of nearly any solution."""


class Naming(NamedTuple):
    method: str
    start: int
    end: int
    is_turned_down: bool
    """As in "not DFS" and "DFS would fail"."""


@cache
def methods() -> dict[str, Method]:
    known = content.load_table(FILE, Method)
    for name, method in known.items():
        if unknown := {*method.like, *method.uses} - known.keys():
            raise content.ContentError(FILE, name, f"no method {min(unknown)!r}")
    return known


@lru_cache(maxsize=1024)
def methods_named(text: str) -> tuple[Naming, ...]:
    """In the order said. Places are in `plain(text)`."""
    text, namings = plain(text).replace("’", "'"), list[Naming]()
    for start, _, end, name in sorted(_matches(text)):
        if not namings or start >= namings[-1].end:
            before, after = text[max(start - 50, 0) : start], text[end:]
            is_down = _TURNED_DOWN_BEFORE.search(before) or _TURNED_DOWN_AFTER.match(after)
            namings.append(Naming(name, start, end, bool(is_down)))
    return tuple(namings)


def methods_chosen(text: str) -> list[str]:
    chosen = (naming.method for naming in methods_named(text) if not naming.is_turned_down)
    return list(dict.fromkeys(chosen))


def are_akin(one: str, other: str) -> bool:
    first, second = methods()[one], methods()[other]
    return one in (other, *second.like, *second.uses) or other in (*first.like, *first.uses)


def methods_in_code(code: str) -> dict[str, int]:
    """Each with the line that first shows it, from 1. Give it code with no comments."""
    signs = {name: method.in_code for name, method in methods().items() if method.in_code}
    # An import shows only what might be used.
    code = re.sub(r"(?m)^ *(?:import|from|#include|using) .*", "", code[:LONGEST_CODE])
    found = {name: re.search(sign, code, re.I) for name, sign in signs.items()}
    lines = {name: code.count("\n", 0, match.start()) + 1 for name, match in found.items() if match}
    rows = code.splitlines()
    loops = [number for number, row in enumerate(rows, 1) if LOOP.match(row)]
    if calls_itself := next(_recursive_calls(rows), None):
        return lines | {"recursion": calls_itself}
    return lines | {"one pass": loops[0]} if len(loops) == 1 else lines


def _recursive_calls(rows: list[str]) -> Iterator[int]:
    """A function's body is taken to be the rows that are indented under it."""
    for place, row in enumerate(rows):
        if defined := _DEFINITION.match(row):
            inside = re.compile(rf"{defined['indent']}[\s)]|\s*$")
            for number, body in enumerate(takewhile(inside.match, rows[place + 1 :]), place + 2):
                if re.search(rf"\b{defined['name']}\(", body):
                    yield number


def _matches(text: str) -> Iterator[tuple[int, int, int, str]]:
    for name, method in methods().items():
        for match in re.finditer(rf"\b(?:{method.said})(?![a-z])", text, re.I):
            yield match.start(), -len(match[0]), match.end(), name
