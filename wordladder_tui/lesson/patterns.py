"""The patterns that problems are grouped by, each with its lesson."""

from functools import cache

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase


class PatternLesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: Phrase
    signs: Phrase
    """How to recognise it."""
    outline: str
    cost: Phrase
    words: Phrase
    """How to say it in an interview."""


@cache
def patterns() -> dict[str, PatternLesson]:
    """The most asked first."""
    return content.load_table("lessons/patterns.toml", PatternLesson, ())
