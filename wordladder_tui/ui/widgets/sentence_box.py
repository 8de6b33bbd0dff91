"""A box for a sentence to keep. Enter first offers a repair, if there is one."""

from collections.abc import Awaitable
from dataclasses import dataclass

from textual import work
from textual.content import Content
from textual.message import Message

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import explain
from wordladder_tui.practice.own_sentence import Offer, OwnSentence
from wordladder_tui.ui.keys import rare
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import NOTICE, lines, stacked
from wordladder_tui.ui.type_ahead import WEIGHING
from wordladder_tui.ui.widgets.marking_view import draw_note
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class SentenceBox(AnswerBox):
    @dataclass
    class Offered(Message):
        offer: Offer

        def draw(self, language: Language, _: int) -> Content:
            shown = self.offer.notes[:2]
            notes = (draw_note(note, language, tight=False) for note in shown)
            return lines(*notes, stacked(self.offer.remark, language.single, NOTICE))

    def __init__(self, text: str = "", tip: Phrase | None = None) -> None:
        super().__init__(tip=tip)
        self._sentence = OwnSentence(self.app.listener, self.app.slips)
        self.show(text)

    def show(self, saved: str) -> None:
        self.text = self._saved = saved
        self._sentence.take_as_settled(saved)
        self.move_cursor(self.document.end)

    @property
    def is_unsaved(self) -> bool:
        return self.text != self._saved

    def action_back(self) -> None:
        self._sentence.disown_heard()
        super().action_back()

    def send(self) -> None:
        self._weigh(self._sentence.offer_for(self.text, was_heard=bool(self.heard)))

    def rewrite(self) -> None:
        self._weigh(self._sentence.rewrite(self.text))

    @work(group=WEIGHING)
    async def _weigh(self, coming: Awaitable[Offer | None]) -> None:
        typed = self.text
        try:
            offer = await coming
        except InputError as error:
            offer = Offer(typed, explain(error))
        if self.text != typed:
            return
        if offer:
            # As an edit, so that undo brings back their own.
            self.history.checkpoint()
            self.replace(offer.text, (0, 0), self.document.end)
            self.post_message(self.Offered(offer))
        else:
            super().send()


class Rewrites(Localized):
    """For a dialog with a `SentenceBox`."""

    RARE_ACTIONS = [rare("rewrite", "rewrite")]

    def action_rewrite(self) -> None:
        self.query_one(SentenceBox).rewrite()
