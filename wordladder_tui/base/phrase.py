"""Text that exists in both languages."""

import re
from collections.abc import Iterable
from enum import StrEnum
from string import Formatter
from typing import Any

from msgspec import Struct


class Language(StrEnum):
    BOTH = "both"
    ENGLISH = "en"
    CHINESE = "zh-TW"

    @property
    def single(self) -> "Language":
        """For places with room for one language only."""
        return Language.ENGLISH if self is Language.BOTH else self

    @property
    def for_speech(self) -> "Language":
        """The interview is in English, so what is said or heard keeps its English."""
        return Language.BOTH if self is Language.CHINESE else self


class _PluralFormatter(Formatter):
    """Adds `{count:word|words}`, and writes large numbers with commas."""

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> tuple[Any, str]:
        """A name is only ever looked up, whatever dots or brackets it has."""
        return kwargs[field_name], field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return f"{value:,} {format_spec.split('|')[value != 1]}"
        return format(value, format_spec or ("," if isinstance(value, int) else ""))


_format = _PluralFormatter().format


class Phrase(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    zh: str

    @staticmethod
    def same(text: str) -> "Phrase":
        """Text that needs no translation, such as a word of the puzzle."""
        return Phrase(text, text)

    @staticmethod
    def joined(phrases: Iterable["Phrase"], en: str = " ", zh: str = "") -> "Phrase":
        parts = list(phrases)
        return Phrase(en.join(p.en for p in parts), zh.join(p.zh for p in parts))

    def fill(self, /, **facts: object) -> "Phrase":
        """Fill the placeholders. A fact that is a Phrase goes in in the matching language."""
        en = {name: f.en if isinstance(f, Phrase) else f for name, f in facts.items()}
        zh = {name: f.zh if isinstance(f, Phrase) else f for name, f in facts.items()}
        return Phrase(_format(self.en, **en), _format(self.zh, **zh))

    def literal(self) -> "Phrase":
        """With its braces doubled, so that `fill` gives it back."""
        return Phrase(*(re.sub("([{}])", r"\1\1", text) for text in (self.en, self.zh)))

    def versions(self, language: Language) -> list[str]:
        if language is Language.BOTH and self.en != self.zh:
            return [self.en, self.zh]
        return [self.short(language)]

    def inline(self, language: Language, between: str = " ") -> str:
        return between.join(self.versions(language))

    def short(self, language: Language) -> str:
        """For places with room for one language only."""
        return self.zh if language is Language.CHINESE else self.en
