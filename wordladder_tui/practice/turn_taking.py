"""How long a pause has to be before it ends the learner's turn."""

import re
import unicodedata
from functools import cache

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError

DEFAULT_WAIT, LEAST_WAIT, MOST_WAIT = 2.5, 1, 10
"""Seconds. Learners pause for up to two in the middle of what sounds like a whole sentence."""
UNFINISHED_FACTOR = 2
HELD_SECONDS = 45


class _Signs(Struct, frozen=True, forbid_unknown_fields=True):
    unfinished: list[str]
    holds: str


def patience(said: str, wait: float) -> float:
    """The seconds of silence that end a turn in which this has been said so far."""
    if _hold().search(said):
        return HELD_SECONDS
    return wait * UNFINISHED_FACTOR if is_unfinished(said) else wait


def is_unfinished(said: str) -> bool:
    last = re.split(r"(?<=[.?!]) ", said.strip())[-1]
    return any(re.search(sign, last.removesuffix("."), re.I) for sign in _signs().unfinished)


def parse_wait(typed: str) -> float:
    """Nothing gives the default."""
    text = unicodedata.normalize("NFKC", typed).strip().lower() or str(DEFAULT_WAIT)
    number = re.fullmatch(r"(\d\d?(?:\.\d+)?)\s*(?:s|secs?|seconds?|秒)?", text)
    if not (number and LEAST_WAIT <= float(number[1]) <= MOST_WAIT):
        raise InputError("bad_wait", least=LEAST_WAIT, most=MOST_WAIT)
    return float(number[1])


@cache
def _signs() -> _Signs:
    return content.load("voice/turns.toml", _Signs)


@cache
def _hold() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_signs().holds})(?:\W+(?:please|okay|um+|uh+|hm+))*\W*$", re.I)
