"""The hints of an attempt or a mock, in a form that widgets can watch."""

from textual.dom import DOMNode
from textual.reactive import var

from wordladder_tui.practice.hint_state import Hinted, HintState


class HintHolder(DOMNode):
    hints = var(HintState(), init=False)

    @property
    def hinted(self) -> Hinted | None:
        raise NotImplementedError

    def reveal_hint(self) -> None:
        if self.hinted:
            self.hinted.reveal_hint()
            self.hints = self.hinted.hints

    def hide_hints(self) -> None:
        if self.hinted:
            self.hinted.hide_hints()
            self.hints = self.hinted.hints
