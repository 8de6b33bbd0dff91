"""A variable's value, from what the recorders of all languages write."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec


class Members(tuple[Any, ...]):
    """A set. A plain tuple is any kind of list."""


class Entries(tuple[tuple[Any, Any], ...]):
    """A map."""


class Fields(Entries):
    """An object, which in JavaScript may be a map."""


class Heap(tuple[Any, ...]):
    """A priority queue."""


@dataclass(frozen=True)
class NodeRef:
    """A node of a list or a tree, as a variable holds it."""

    number: int
    label: str


class Linked(NamedTuple):
    """What a node holds at one moment."""

    label: str
    links: tuple[int | None, ...]
    """Next, or left and right. Past the recording's limit, a node's number is -1."""


class Opaque(str):
    """What is known only as text."""


def decoded(text: str) -> Any:
    try:
        return _value(msgspec.json.decode(text))
    except (ValueError, TypeError, KeyError):
        return Opaque("…")


def shown(value: Any) -> str:
    """Briefly, and the same in every language."""
    if isinstance(value, NodeRef):
        return f"({value.label})"
    if isinstance(value, Entries):
        return "{" + ", ".join(f"{shown(key)}: {shown(it)}" for key, it in value) + "}"
    if isinstance(value, tuple):
        items = ", ".join(map(shown, value))
        return f"{{{items}}}" if isinstance(value, Members) else f"[{items}]"
    if isinstance(value, str):
        return value if isinstance(value, Opaque) or value.isalpha() else f'"{value}"'
    return msgspec.json.encode(value).decode()


def as_json(value: Any) -> object:
    if isinstance(value, NodeRef):
        return {"node": value.label}
    if isinstance(value, Entries):
        return {key if isinstance(key, str) else shown(key): as_json(it) for key, it in value}
    return [*map(as_json, value)] if isinstance(value, tuple) else value


def _value(raw: Any) -> Any:
    match raw:
        case list():
            is_flat = {list, dict}.isdisjoint(map(type, raw))
            return tuple(raw if is_flat else map(_value, raw))
        case {"text": text}:
            return Opaque(text)
        case {"node": [number, label]}:
            return NodeRef(number, label)
        case {"heap": items}:
            return Heap(map(_value, items))
        case {"set": items}:
            return Members(map(_value, items))
        case {"fields": fields}:
            return Fields((name, _value(it)) for name, it in fields.items())
        # This is how Go writes a set.
        case {"map": pairs} if all(held is True or held == {"fields": {}} for _, held in pairs):
            return Members(_value(key) for key, _ in pairs)
        case {"map": pairs}:
            return Entries((_value(key), _value(it)) for key, it in pairs)
    return raw
