"""Frames: sentences with slots, which carry over from one problem to the next."""

import re
from functools import cache

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase

_SLOT = re.compile(r"\[[^]]*]")


class SpeechFrame(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    line: str = ""
    """For a frame with no slot: the shared line that it is, whose card it keeps."""
    en: str = ""
    zh: str = ""
    example: Phrase | None = None
    """It fills the slots until a solved problem does."""
    name: str = ""

    @property
    def card_id(self) -> str:
        return self.line or f"frame/{self.name}"

    @property
    def fixed_parts(self) -> list[str]:
        """Its own words, around the slots."""
        return [part for raw in _SLOT.split(self.en) if (part := raw.strip(" .,?").lower())]


@cache
def frames() -> dict[str, SpeechFrame]:
    """In the order in which they are learned."""
    written = content.load_table("script/frames.toml", SpeechFrame)
    return {name: structs.replace(frame, name=name) for name, frame in written.items()}


def misfit(name: str, sentence: str) -> str | None:
    """Why the sentence does not fill that frame."""
    if name not in frames():
        return "no such frame"
    in_order = ".*".join(rf"\b{re.escape(part)}\b" for part in frames()[name].fixed_parts)
    return None if re.search(in_order, sentence.lower()) else f"it must say: {frames()[name].en}"
