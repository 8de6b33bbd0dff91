"""The types of a signature, and which JSON values belong to them.

A type is its spelling: `int`, `char[][]`, `List<string>`, `TreeNode`, or `TreeNode in root` for
one node of another parameter. A linked list is its values, a tree is its level order with nulls,
and one node is its value.
"""

import json
import re
from functools import cache
from typing import Any

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable

SCALARS = {"int": int, "long": int, "double": float, "bool": bool, "char": str, "string": str}
NODES = ("ListNode", "TreeNode")
DEEPEST = 8
_LARGEST = {"int": 2**31 - 1, "long": 2**63 - 1}
_CYCLE = {"cycle": True}
"""What a harness writes for nodes that lead back to themselves."""


class MisfitError(Exception):
    """A value is not of its type."""

    def __init__(self, value: object, wanted: str) -> None:
        self.value, self.wanted = value, wanted

    @property
    def shown(self) -> str:
        return printable(json.dumps(self.value, ensure_ascii=False), 40)

    @property
    def in_an_answer(self) -> Phrase:
        if self.value == _CYCLE:
            return say("judge.cycle")
        wanted = SCALARS.get(self.wanted, list)
        found, meant = (say(f"judge.type_{kind.__name__}") for kind in (type(self.value), wanted))
        return say("judge.wrong_type", value=self.shown, found=found, wanted=meant)


@cache
def item_type(spelling: str) -> str | None:
    """What a list of this type holds. None if it is no list."""
    if spelling.endswith("[]"):
        return spelling[:-2]
    return spelling[5:-1] if spelling.startswith("List<") and spelling.endswith(">") else None


def base_type(spelling: str) -> str:
    """What is left inside all the lists."""
    return base_type(item) if (item := item_type(spelling)) else spelling.partition(" in ")[0]


def depth_of(spelling: str) -> int:
    return 1 + depth_of(item) if (item := item_type(spelling)) else 0


def owner_of(spelling: str) -> str:
    """The parameter that this type is one node of, or nothing."""
    return spelling.partition(" in ")[2]


def checked_type(typed: str) -> str:
    spelling = re.sub(r"\s*([<>\[\]])\s*", r"\1", " ".join(typed.split()))
    is_known = len(spelling) < 100 and base_type(spelling) in (*SCALARS, *NODES)
    if not is_known or depth_of(spelling) > DEEPEST or (" in " in spelling and depth_of(spelling)):
        raise InputError("unknown_type", type=typed, known=", ".join([*SCALARS, *NODES]))
    return spelling


def as_input(value: Any, spelling: str) -> Any:
    """The value as every harness can read it. Raises MisfitError."""
    if owner_of(spelling):
        return as_input(value, "int")
    if (item := item_type(spelling)) or spelling in NODES:
        if type(value) is not list:
            raise MisfitError(value, spelling)
        if spelling == "TreeNode":
            return _as_tree(value)
        if _is_all(value, item or "int") and value:
            _ = [as_input(extreme(value), item or "int") for extreme in (min, max)]
            return value
        return [as_input(inner, item or "int") for inner in value]
    if spelling == "double" and type(value) is int and abs(value) < 1e300:
        return float(value)
    if type(value) is not SCALARS[spelling] or not _is_in_range(value, spelling):
        raise MisfitError(value, spelling)
    return value


def as_answer(value: Any, spelling: str) -> Any:
    """What a harness wrote, in the form of an expected answer. Raises MisfitError."""
    if base_type(spelling) in NODES and not depth_of(spelling):
        if not isinstance(value, list | None):
            raise MisfitError(value, spelling)
        return (value[0] if value else None) if owner_of(spelling) else value or []
    if item := item_type(spelling):
        if type(value) is not list:
            raise MisfitError(value, spelling)
        return value if _is_all(value, item) else [as_answer(inner, item) for inner in value]
    # JavaScript has one kind of number, and interview sites take 0 and 1 for booleans.
    if type(value) is int and (spelling == "double" or (spelling == "bool" and value in (0, 1))):
        return SCALARS[spelling](value) if abs(value) < 1e300 else value
    if type(value) is not SCALARS[spelling]:
        raise MisfitError(value, spelling)
    return value


def _is_all(values: list[Any], spelling: str) -> bool:
    """The quick way through a long list of whole numbers."""
    return SCALARS.get(spelling) is int and set(map(type, values)) <= {int}


def _is_in_range(value: Any, spelling: str) -> bool:
    if spelling in _LARGEST:
        return bool(-_LARGEST[spelling] - 1 <= value <= _LARGEST[spelling])
    if spelling == "double":
        return bool(abs(value) < float("inf"))
    if spelling == "char":
        # In C++ and Go it is one byte.
        return len(value) == 1 and bool(value.isascii())
    return spelling != "string" or not re.search("[\ud800-\udfff]", value)


def _as_tree(values: list[Any]) -> list[Any]:
    """Without trailing nulls. As on LeetCode, it ends where no node has room for a child."""
    places, end = 1, 0
    for index, value in enumerate(values):
        if value is not None:
            if index >= places:
                break
            places, end = places + 2, index + 1
    as_input([value for value in values if value is not None], "int[]")
    return values[:end]
