"""A learner's source, as text. Every change keeps its line numbers."""

import re

FENCE = re.compile(r"(?m)^[ \t]*(?:```+|~~~+)[\w+# ]*\r?$")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
# Not the full-width space: as an indent, there is no telling how wide it was meant to be.
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f]")


def as_plain_code(source: str) -> str:
    """Without what a paste from a page or a chat brings along."""
    return FENCE.sub("", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", source)))


def spellings(name: str) -> str:
    """A pattern for a function's name."""
    return "|".join([name, name[0].upper() + name[1:], re.sub("(?=[A-Z])", "_", name).lower()])


def first_line_with(pattern: str, code: str) -> int | None:
    found = re.search(pattern, code)
    return code.count("\n", 0, found.start()) + 1 if found else None
