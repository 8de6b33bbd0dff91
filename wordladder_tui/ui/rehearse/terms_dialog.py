"""Terms that are hard to say, to hear one by one."""

from textual.app import ComposeResult
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import MUTED, TRANSLATION, cell, hanging, lines
from wordladder_tui.ui.voice.keys import Speaks
from wordladder_tui.ui.widgets.line_list import LineList
from wordladder_tui.voice.pronunciation import HardTerm, hard_terms

TERM_WIDTH = 22


class TermsDialog(Dialog[None], Speaks):
    BINDINGS = [
        key("enter", "hear", "hear"),
        key("V,shift+f7", "hear_slowly", "hear_slowly", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__(say("voice.hard_terms"))
        self._terms = hard_terms()

    def body(self) -> ComposeResult:
        yield LineList(lambda width: [self._row(it, width) for it in self._terms])

    def relabel(self) -> None:
        super().relabel()
        self.query_one(LineList).redraw()

    def to_say(self) -> str:
        chosen = self._terms[self.query_one(LineList).highlighted or 0]
        return f"{chosen.term}. {chosen.en}"

    def on_option_list_option_selected(self) -> None:
        self.speak(self.to_say())

    def _row(self, term: HardTerm, width: int) -> Content:
        note = None if self.language is Language.ENGLISH else Content.styled(term.zh, TRANSLATION)
        how = Content.assemble(term.like, ("  " + term.en, MUTED))
        return hanging(cell(Content.styled(term.term, "bold"), TERM_WIDTH), lines(how, note), width)
