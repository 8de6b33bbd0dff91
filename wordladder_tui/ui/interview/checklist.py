"""The model lines of a stage, for the learner to tick."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from wordladder_tui.base.strings import say
from wordladder_tui.practice.mock.mock import Mock
from wordladder_tui.ui.interview.rooms import Room
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import GOOD, MUTED, hanging, stacked
from wordladder_tui.ui.voice.keys import Speaks
from wordladder_tui.ui.widgets.line_list import LineList
from wordladder_tui.ui.widgets.prose import Prose


class Checklist(Room, Speaks):
    BINDINGS = [key("space", "tick", "tick"), key("ctrl+a", "tick_all", "tick_all")]

    def __init__(self, mock: Mock) -> None:
        super().__init__(mock)
        self._lines = mock.lines_to_tick()

    def compose(self) -> ComposeResult:
        if self.mock.is_real:
            yield Prose(say("interview.over"))
        yield Prose(say("interview.tick_lines"))
        yield LineList(self._draw)

    def _draw(self, width: int) -> list[Content]:
        boxes = {True: Content.styled("[x] ", GOOD), False: Content.styled("[ ] ", MUTED)}
        language = self.language.for_speech
        return [
            hanging(boxes[self.mock.stage.ticks[line.id]], stacked(line.text, language), width)
            for line in self._lines
        ]

    def relabel(self) -> None:
        self.query_one(LineList).redraw()

    show_latest = relabel

    def to_say(self) -> str:
        return self._lines[self.query_one(LineList).highlighted or 0].aloud

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.mock.toggle_tick(self._lines[event.option_index])
        self.relabel()

    def action_tick(self) -> None:
        options = self.query_one(LineList)
        index = options.highlighted or 0
        options.highlighted = min(index + 1, len(self._lines) - 1)
        self.mock.toggle_tick(self._lines[index])
        self.relabel()

    def action_tick_all(self) -> None:
        self.mock.tick_all()
        self.relabel()
