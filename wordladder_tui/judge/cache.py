"""Results that are slow to make and safe to lose."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec

from wordladder_tui.base.folders import cache_folder, write_atomically

T = TypeVar("T")


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def cached(name: str, kind: type[T], make: Callable[[], T]) -> T:
    """`name` must change whenever anything that the value depends on does."""
    path = cache_folder() / f"{name}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=kind)
    value = make()
    with suppress(OSError):
        write_atomically(path, msgspec.json.encode(value))
    return value
