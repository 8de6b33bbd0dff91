"""What every form of a card has: a cue, an answer typed, spoken or left out, and a model."""

import asyncio
from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Literal, NamedTuple

from fsrs import Rating

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.grammar.repair import Repair, repair
from wordladder_tui.listening.listener import Listener
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.words import is_chinese
from wordladder_tui.practice.fluency import SpeechLog
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.marking import Marking, checked_answer
from wordladder_tui.practice.slips import SlipLog
from wordladder_tui.practice.timer import Clock, Countdown
from wordladder_tui.problems.problem import Problem


class Form(StrEnum):
    CUE = "cue"
    GAP = "gap"
    SHADOWING = "shadowing"
    LISTENING = "listening"
    SLIP = "slip"
    DRY_RUN = "dry_run"
    RETELLING = "retelling"
    PATTERN = "pattern"


class Row(NamedTuple):
    """A part of a card's front or back."""

    text: Phrase
    tone: Literal["plain", "point", "strong", "quiet", "chinese"] | Outcome = "plain"
    label: Phrase | None = None


class Means(NamedTuple):
    listener: Listener
    slips: SlipLog
    speech: SpeechLog
    clock: Clock


class Exercise(ABC):
    form: Form
    spoken_cue: str | None = None
    """What the voice says as it is asked."""
    countdown: Countdown | None = None
    patience = 1
    """How much longer than usual a pause must be to end a spoken answer."""

    def __init__(self, card: str | None, title: Phrase, problem: Problem | None, means: Means):
        """With no `card`, it is not rated."""
        self.card, self.title, self.problem, self._means = card, title, problem, means
        self.marking: Marking | None = None
        self.revealed = False
        self.unconfirmed = ""
        """What was heard, while its slips may be the recognizer's."""

    @property
    def how(self) -> Phrase:
        return say(f"rehearse.how_{self.form}")

    @abstractmethod
    def front(self) -> list[Row]: ...

    @abstractmethod
    def back(self) -> list[Row]: ...

    @property
    @abstractmethod
    def model(self) -> str:
        """The answer, to be said aloud."""

    @abstractmethod
    async def _mark(self, said: str, heard: Heard | None) -> Marking | None: ...

    @property
    def repair(self) -> Repair | None:
        return self.marking.repair if self.marking else None

    @property
    def suggested_rating(self) -> Rating | None:
        return self.marking.suggested_rating if self.marking else None

    async def answer(self, typed: str, heard: Heard | None = None) -> None:
        """Nothing at all reveals it. Too much, or Chinese, is an InputError."""
        if is_chinese(typed):
            raise InputError("answer_in_chinese")
        marking = await self._mark(checked_answer(typed), heard) if typed.strip() else None
        self._reveal(marking and marking._replace(heard=bool(heard)))

    def take_back(self) -> str:
        """Hides the answer again, and gives what was heard, to be corrected."""
        said = self.marking.said if self.marking else ""
        self.marking, self.revealed, self.unconfirmed = None, False, ""
        return said

    def _reveal(self, marking: Marking | None) -> None:
        self.marking, self.revealed = marking, True
        if self.countdown:
            self.countdown.pause()
        # Copying out an old slip is not making a new one.
        if marking and self.repair and self.form is not Form.SLIP:
            if not marking.heard:
                self._means.slips.remember(marking.said)
            elif self.repair.notes:
                self.unconfirmed = marking.said

    async def _repaired(self, said: str) -> Repair:
        return await asyncio.to_thread(repair, said, self._means.slips.dismissed())
