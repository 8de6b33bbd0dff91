"""Written English, as the synthesizer has to be given it."""

import re
from functools import cache

from msgspec import Struct

from wordladder_tui.base import content

_SENTENCE_END = re.compile(r"(?<=[.?!:])\s+|\n+")
# The voices know only English, and double brackets would be taken for phonemes.
_UNSAYABLE = re.compile(r"[\[\]\u2e80-\U0010ffff]")


class _Rules(Struct, frozen=True, forbid_unknown_fields=True):
    notation: list[tuple[str, str]]
    spelled: str
    characters: dict[str, str]
    phonemes: dict[str, str]


def sentences_to_say(text: str) -> list[str]:
    rules = _rules()

    def spell(found: re.Match[str]) -> str:
        return " ".join(rules.characters.get(it.lower(), it.upper()) for it in found[0])

    def transcribe(word: re.Match[str]) -> str:
        phonemes = rules.phonemes.get(word[1].lower())
        # Punctuation goes inside, or its pause is lost.
        return f"[[{phonemes}{word[2]}]]" if phonemes else word[0]

    for pattern, replacement in rules.notation:
        text = re.sub(pattern, replacement, text)
    text = _UNSAYABLE.sub(" ", re.sub(rules.spelled, spell, text))
    sentences = (it.strip() for it in _SENTENCE_END.split(text) if re.search(r"\w", it))
    return [re.sub(r"([\w']+)([,.?!:]?)", transcribe, it) for it in sentences]


@cache
def _rules() -> _Rules:
    return content.load("voice/pronunciation.toml", _Rules)
