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
    if (value := kept(name, kind)) is None:
        keep(name, value := make())
    return value


def kept(name: str, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode((cache_folder() / f"{name}.json").read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError):
        return None


def keep(name: str, value: object) -> None:
    with suppress(OSError):
        write_atomically(cache_folder() / f"{name}.json", msgspec.json.encode(value))
