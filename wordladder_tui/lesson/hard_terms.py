"""Terms that are hard to say."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase


class HardTerm(Struct, frozen=True, forbid_unknown_fields=True):
    term: str
    like: str
    note: str

    @property
    def tip(self) -> Phrase:
        sound = f"{self.term}: {self.like}"
        return Phrase(sound, f"{self.term}：{self.note}")


def hard_terms_in(text: str) -> Iterator[HardTerm]:
    return (it for it in _terms() if re.search(rf"(?<!\w){re.escape(it.term)}(?!\w)", text, re.I))


@cache
def _terms() -> list[HardTerm]:
    return content.load_table("voice/terms.toml", list[HardTerm])["terms"]
