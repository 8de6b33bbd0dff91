"""What a listener would notice in the sound of free speech. Accent is no part of it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.heard import Heard

ENOUGH_SPEECH, ENOUGH_CODING = 10, 30
"""Seconds, for a rate to mean anything."""
PAUSES_NAMED = 3

Occasion = Literal["retelling", "mock"]


class Fluency(Struct, frozen=True):
    words: int = 0
    seconds: float = 0
    long_pauses: int = 0
    pauses_after: tuple[str, ...] = ()
    coding_seconds: float = 0
    """With the microphone open."""
    silent_seconds: float = 0
    """Of those."""

    @staticmethod
    def of_answer(heard: Heard) -> "Fluency":
        pauses = heard.pauses_after
        return Fluency(len(heard.text.split()), heard.seconds, len(pauses), pauses)

    @staticmethod
    def of_coding(heard: Heard) -> "Fluency":
        """Thinking aloud is slower than answering, so its words are left out of the rate."""
        return Fluency(coding_seconds=heard.listened, silent_seconds=heard.listened - heard.seconds)

    def __add__(self, other: "Fluency") -> "Fluency":
        fields = self.__struct_fields__
        return Fluency(*(getattr(self, name) + getattr(other, name) for name in fields))

    @property
    def words_a_minute(self) -> int | None:
        return round(60 * self.words / self.seconds) if self.seconds >= ENOUGH_SPEECH else None

    @property
    def pauses_a_minute(self) -> float | None:
        return 60 * self.long_pauses / self.seconds if self.seconds >= ENOUGH_SPEECH else None

    @property
    def silent_share(self) -> float | None:
        is_enough = self.coding_seconds >= ENOUGH_CODING
        return self.silent_seconds / self.coding_seconds if is_enough else None

    def in_words(self, past: "Fluency") -> Iterator[Phrase]:
        """Each figure that there is enough sound for, beside the learner's own past."""
        if rate := self.words_a_minute:
            yield _against(say("voice.rate", rate=rate), past.words_a_minute)
        if self.pauses_after:
            quoted = [f"“{words} …”" for words in self.pauses_after[:PAUSES_NAMED]]
            yield say("voice.pauses", count=self.long_pauses, places=", ".join(quoted))
        elif rate and not self.long_pauses:
            yield say("voice.no_pauses")
        if (share := self.silent_share) is not None:
            before = None if past.silent_share is None else f"{past.silent_share:.0%}"
            yield _against(say("voice.silent", share=f"{share:.0%}"), before)


class PastSpeech(NamedTuple):
    at: float
    day: date
    occasion: Occasion
    fluency: Fluency


class SpeechLog(Protocol):
    def add(self, occasion: Occasion, fluency: Fluency) -> None: ...

    def history(self) -> list[PastSpeech]:
        """Oldest first."""


def total(history: Iterable[PastSpeech]) -> Fluency:
    return sum((past.fluency for past in history), Fluency())


def day_by_day(history: Sequence[PastSpeech]) -> list[Fluency]:
    return [total(same_day) for _, same_day in groupby(history, lambda past: past.day)]


def _against(figure: Phrase, before: object) -> Phrase:
    return figure if before is None else Phrase.joined([figure, say("voice.before", value=before)])
