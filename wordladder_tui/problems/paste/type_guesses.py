"""A type, from how a starter spells it and from the values that the examples give it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from wordladder_tui.base.errors import InputError
from wordladder_tui.problems.types import NODES

_BASES = {
    "int": "int integer number int32 short unsigned",
    "long": "long int64 uint32 uint32_t int64_t bigint",
    "double": "double float float64",
    "bool": "bool boolean",
    "char": "char character byte rune",
    "string": "str string",
    "ListNode": "listnode",
    "TreeNode": "treenode",
    "": "void none",
}
_SPELLED = {word: base for base, words in _BASES.items() for word in words.split()}
_CONTAINER = re.compile(r"\[\]|\b(?:List|list|vector|Array|Sequence|ArrayList)\s*[\[<]")
_PADDING = {
    "optional",
    "null",
    "const",
    "final",
    "std",
    "list",
    "vector",
    "array",
    "arraylist",
    "sequence",
}
_TREE = re.compile(r"root|tree|^t[12]$|subRoot")
_LINKED_LIST = re.compile(r"^(?:head\w?|l[12]|list[12])$")


def spelled_type(spelled: str) -> str:
    """Empty for void. Raises InputError for a type that the judge does not have."""
    words = [word for word in re.findall(r"\w+", spelled.lower()) if word not in _PADDING]
    bases = {_SPELLED.get(word) for word in words if word != "none" or len(words) == 1}
    if (base := "long" if "long" in bases else bases.pop() if len(bases) == 1 else None) is None:
        raise InputError("unsupported_type", type=spelled)
    for container in reversed(_CONTAINER.findall(spelled)):
        base = f"List<{base}>" if container.endswith("List<") else f"{base}[]"
    return base


def fitted_type(kind: str | None, name: str, values: Sequence[Any], *, has_chars: bool) -> str:
    """`kind` is the starter's, if it has one. Python's int may be a long, and its str a char."""
    leaves = [leaf for value in values for leaf in _leaves(value)]
    depth = max(map(_depth, values), default=0)
    if kind is None:
        kind = _from_values(name, leaves, depth)
    base = re.sub(r"List<|[\[\]>]", "", kind)
    if base == "int" and any(type(leaf) is float for leaf in leaves):
        return kind.replace(base, "double")
    if base == "int" and any(type(leaf) is int and not -(2**31) <= leaf < 2**31 for leaf in leaves):
        return kind.replace(base, "long")
    are_letters = leaves and all(isinstance(c, str) and len(c) == 1 and c.isascii() for c in leaves)
    if base == "string" and are_letters and depth and not has_chars and "word" not in name.lower():
        return kind.replace(base, "char")
    return kind


def _from_values(name: str, leaves: list[Any], depth: int) -> str:
    kinds = {type(leaf) for leaf in leaves}
    if depth == 1 and kinds <= {int, type(None)}:
        if None in leaves or _TREE.search(name):
            return NODES[1]
        if _LINKED_LIST.search(name):
            return NODES[0]
    if depth == 2 and kinds == {int, type(None)}:
        return f"{NODES[1]}[]"
    bases = {str: "string", bool: "bool", int: "int", float: "int"}
    if len(found := {bases.get(kind) for kind in kinds} or {"int"}) > 1 or None in found:
        raise InputError("mixed_values", name=name)
    return f"{found.pop()}{'[]' * depth}"


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    else:
        yield value


def _depth(value: Any) -> int:
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
