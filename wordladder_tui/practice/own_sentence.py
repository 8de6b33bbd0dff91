"""A sentence that the learner is about to keep, and what is offered in its place."""

import asyncio
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.grammar.repair import GrammarNote, repair
from wordladder_tui.listening.listener import Listener
from wordladder_tui.meaning.words import is_chinese
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.practice.slips import SlipLog


class Offer(NamedTuple):
    text: str
    remark: Phrase
    notes: tuple[GrammarNote, ...] = ()


class OwnSentence:
    """A text is questioned once. Sending it again, or what was offered, is the learner's choice."""

    def __init__(self, listener: Listener, slips: SlipLog) -> None:
        self._listener, self._slips = listener, slips
        self._settled: set[str] = {""}
        self._notes: dict[str, tuple[GrammarNote, ...]] = {}
        self._heard_as: dict[str, str] = {}
        """What was heard, by its repair. To keep the repair is to own the slip."""

    def take_as_settled(self, text: str) -> None:
        self._settled.add(text)

    def disown_heard(self) -> None:
        self._heard_as.clear()

    async def offer_for(self, text: str, *, was_heard: bool = False) -> Offer | None:
        """None if it can be kept as it stands. Too much is an InputError."""
        if text in self._settled or not text.strip():
            self._slips.dismiss(self._notes.pop(text, ()))
            self._slips.remember(self._heard_as.pop(text, ""))
            return None
        if is_chinese(text):
            english = await self._listener.put_well(checked_answer(text))
            return self._offered(english, "coach.translated") if english else None
        said = checked_answer(text)
        found = await asyncio.to_thread(repair, said, self._slips.dismissed())
        self._settled.add(text)
        if not was_heard:
            self._slips.remember(said)
        if not found.notes:
            return None
        if was_heard:
            self._heard_as[found.repaired] = said
            return self._offered(found.repaired, "slips.heard_repaired")._replace(notes=found.notes)
        self._notes[text] = found.notes
        return self._offered(found.repaired, "slips.repaired")._replace(notes=found.notes)

    async def rewrite(self, text: str) -> Offer:
        better = await self._listener.put_well(checked_answer(text))
        return (
            self._offered(better, "coach.rewritten")
            if better
            else Offer(text, say("coach.no_rewrite"))
        )

    def _offered(self, text: str, remark: str) -> Offer:
        self._settled.add(text)
        return Offer(text, say(remark))
