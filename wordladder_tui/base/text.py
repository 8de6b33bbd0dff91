"""Text from outside, made unable to drive a terminal."""

import re
from collections.abc import Iterable

LONGEST_DETAIL = 200
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def as_text(text: str) -> str:
    """With Unix line ends, and each other control code spelled out."""
    return _CONTROL_CODES.sub(lambda code: ascii(code[0])[1:-1], re.sub(r"\r\n?", "\n", text))


def printable(text: str, limit: int = LONGEST_DETAIL) -> str:
    """One short line."""
    shown = as_text(text[:limit]).replace("\n", "\\n").replace("\t", " ")
    return shown + "…" if len(text) > limit else shown


def fitted(words: Iterable[str], count: int, width: int, between: str = " ") -> str:
    """As many words as fit, and how many more there are. Reads no further than it shows."""
    shown: list[str] = []
    for word in words:
        more = count - len(shown) - 1
        if len(between.join([*shown, word]) + (f" +{more:,}" if more else "")) > width:
            return f"{between.join(shown)} +{more + 1:,}".lstrip()
        shown.append(word)
    return between.join(shown) or "-"
