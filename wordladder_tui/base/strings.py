"""The app's own sentences, looked up as `file.key`."""

from collections.abc import Sequence
from functools import cache

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase

MOST_NAMED = 5


def say(key: str, /, **facts: object) -> Phrase:
    area, _, name = key.partition(".")
    try:
        return _area(area)[name].fill(**facts)
    except KeyError as missing:
        raise content.ContentError(f"interface/{area}.toml", name, f"no {missing}") from None


def explain(error: InputError) -> Phrase:
    return say(f"errors.{error.cause}", **error.details)


def series(words: Sequence[str], most: int = MOST_NAMED) -> Phrase:
    """Words as they are said: "a", "a and b", "a, b, c and 40 more"."""
    if len(words) == 1:
        return Phrase.same(words[0])
    named = words[:-1] if len(words) <= most else words[: min(most, 3)]
    first = Phrase(", ".join(named), "、".join(named))
    if len(words) <= most:
        return say("search.and", first=first, last=words[-1])
    return say("search.and_more", first=first, more=len(words) - len(named), total=len(words))


@cache
def _area(name: str) -> dict[str, Phrase]:
    return content.load_table(f"interface/{name}.toml", Phrase)
