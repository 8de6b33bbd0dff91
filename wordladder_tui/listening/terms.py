"""The terms that the interviewer's topics, requests and glossary are written in."""

from functools import cache

from wordladder_tui.base import content
from wordladder_tui.meaning.questions import Said, Terms, Way


def read(text: str) -> Said:
    return _terms().read(text)


def forms(written: str, file: str, key: str) -> tuple[Way, ...]:
    try:
        return tuple(_terms().ways(written))
    except ValueError as error:
        raise content.ContentError(file, key, error) from None


@cache
def _terms() -> Terms:
    return Terms(content.load_table("interviewer/terms.toml", str))
