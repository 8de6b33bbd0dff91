"""A variable's value, from what the recorders of all languages write."""

from typing import Any

import msgspec


class Members(tuple[Any, ...]):
    """A set. A plain tuple is any kind of list."""


class Entries(tuple[tuple[Any, Any], ...]):
    """A map."""


class Fields(Entries):
    """An object, which in JavaScript may be a map."""


class Opaque(str):
    """What is known only as text."""


def decoded(text: str) -> Any:
    try:
        return _value(msgspec.json.decode(text))
    except (ValueError, TypeError, KeyError):
        return Opaque("…")


def shown(value: Any) -> str:
    """Briefly, and the same in every language."""
    if isinstance(value, Entries):
        return "{" + ", ".join(f"{shown(key)}: {shown(it)}" for key, it in value) + "}"
    if isinstance(value, tuple):
        items = ", ".join(map(shown, value))
        return f"{{{items}}}" if isinstance(value, Members) else f"[{items}]"
    if isinstance(value, str):
        return value if isinstance(value, Opaque) or value.isalpha() else f'"{value}"'
    return msgspec.json.encode(value).decode()


def as_json(value: Any) -> object:
    if isinstance(value, Entries):
        return {key if isinstance(key, str) else shown(key): as_json(it) for key, it in value}
    return [*map(as_json, value)] if isinstance(value, tuple) else value


def _value(raw: Any) -> Any:
    match raw:
        case list():
            return tuple(map(_value, raw))
        case {"text": text}:
            return Opaque(text)
        case {"set": items}:
            return Members(map(_value, items))
        case {"fields": fields}:
            return Fields((name, _value(it)) for name, it in fields.items())
        # This is how Go writes a set.
        case {"map": pairs} if all(it is True or it == {"fields": {}} for _, it in pairs):
            return Members(_value(key) for key, _ in pairs)
        case {"map": pairs}:
            return Entries((_value(key), _value(it)) for key, it in pairs)
    return raw
