"""Reading a user's file as text, within a size limit."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from wordladder_tui.base.errors import InputError

MEGABYTE = 1024 * 1024
MOST_BYTES = 32 * MEGABYTE
MOST_SOURCE_BYTES = MEGABYTE


def read_text(name: str | Path, limit: int = MOST_BYTES) -> str:
    """The text of a UTF-8 file. The name `-` is standard input."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("file_missing", file=name) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError("file_unreadable", file=name, reason=reason) from None
    if len(data) > limit:
        raise InputError("file_too_large", file=name, limit=limit // MEGABYTE)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("not_utf8", file=name) from None
    if not text or text.isspace():
        raise InputError("file_empty", file=name)
    return text


def read_named_file(typed: str) -> str:
    """By a path as it is typed or dragged into a form."""
    name = typed.strip().strip("\"'")
    # A terminal drops a path with a backslash before each space, or as a file: address.
    unescaped = re.sub(r"\\(.)", r"\1", name)
    for spelling in (name, unescaped, unquote(name.removeprefix("file://"))):
        with suppress(OSError, RuntimeError):
            # Reading a pipe or a terminal would never finish.
            if (path := Path(spelling).expanduser()).is_file():
                return read_text(path)
    raise InputError("file_missing", file=name or '""')
