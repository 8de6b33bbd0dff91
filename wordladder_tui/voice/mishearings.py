"""What the recognizer is told beforehand, and what is mended afterwards."""

import re
from functools import cache

from msgspec import Struct

from wordladder_tui.base import content


class _Rules(Struct, frozen=True, forbid_unknown_fields=True):
    prompt: str
    prompted_terms: list[str]
    mishearings: dict[str, list[str]]


def prompt() -> str:
    return _rules().prompt


def has_a_prompted_term(heard: str) -> bool:
    return any(term in heard.lower() for term in _rules().prompted_terms)


def mended(heard: str) -> str:
    for term, mistakes in _rules().mishearings.items():
        spellings = (re.escape(it).replace(r"\ ", "[ -]") for it in mistakes)
        heard = re.sub(rf"(?i)\b(?:{'|'.join(spellings)})\b", term, heard)
    return heard


@cache
def _rules() -> _Rules:
    return content.load("voice/recognition.toml", _Rules)
