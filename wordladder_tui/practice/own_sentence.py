"""A sentence that the learner is about to keep, and what is offered in its place."""

from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.grammar.repair import GrammarNote
from wordladder_tui.listening.listener import Listener
from wordladder_tui.meaning.words import is_chinese
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.practice.slips import SlipLog, proofread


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

    def take_as_settled(self, text: str) -> None:
        self._settled.add(text)

    async def offer_for(self, text: str) -> Offer | None:
        """None if it can be kept as it stands. Too much is an InputError."""
        if text in self._settled or not text.strip():
            self._slips.dismiss(self._notes.pop(text, ()))
            return None
        if is_chinese(text):
            english = await self._listener.put_well(checked_answer(text))
            return self._offered(english, "coach.translated") if english else None
        found = await proofread(self._slips, checked_answer(text))
        self._settled.add(text)
        if not found.notes:
            return None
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
