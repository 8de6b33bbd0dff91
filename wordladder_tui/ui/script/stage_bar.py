"""The stages: down the side, or across the top when it has one row."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import HEADING, MUTED, cell, centred, clickable, lines


class StageBar(Localized):
    ALLOW_SELECT = False

    current = reactive(0)

    @dataclass
    class Picked(Message):
        index: int

    def __init__(self, titles: Sequence[Phrase]) -> None:
        super().__init__()
        self._titles = titles

    def render(self) -> Content:
        return self._across() if self.size.height == 1 else self._down()

    def on_click(self, event: events.Click) -> None:
        if (index := event.style.meta.get("stage")) is not None:
            self.post_message(self.Picked(index))

    def _down(self) -> Content:
        rows = []
        for index, title in enumerate(self._titles):
            text = f"{'▶' if index == self.current else ' '} {title.inline(self.language)}"
            row = cell(text, self.size.width).stylize(HEADING if index == self.current else "")
            rows.append(clickable(row, stage=index))
        return lines(*rows)

    def _across(self) -> Content:
        current, count = self.current, len(self._titles)
        before, after = (current - 1) % count, (current + 1) % count
        middle = f"{current + 1}/{count}  {self._titles[current].inline(self.language)}"
        side = self.size.width // 4
        back = Content.styled(f"◀ {self._titles[before].short(self.language)}", MUTED)
        on = Content.styled(f"{self._titles[after].short(self.language)} ▶", MUTED)
        return Content.assemble(
            clickable(cell(back, side), stage=before),
            centred(Content.styled(middle, HEADING), self.size.width - 2 * side),
            clickable(on.pad_left(max(side - on.cell_length, 0)), stage=after),
        )
