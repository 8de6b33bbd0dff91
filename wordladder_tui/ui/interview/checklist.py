"""The model lines of a stage, for the learner to tick."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from wordladder_tui.practice.interview import Interview
from wordladder_tui.ui.interview.rooms import Room
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import GOOD, MUTED, hanging, stacked
from wordladder_tui.ui.widgets.line_list import LineList


class Checklist(Room):
    BINDINGS = [key("space", "tick", "tick"), key("a", "tick_all", "tick_all")]

    def __init__(self, interview: Interview) -> None:
        super().__init__(interview)
        self._lines = interview.model_lines()
        self._ticks = self.record.ticks[interview.stage.id]

    @property
    def _said(self) -> set[str]:
        return {line for line, said in self._ticks.items() if said}

    def compose(self) -> ComposeResult:
        yield LineList(self._draw)

    def _draw(self, width: int) -> list[Content]:
        boxes = {True: Content.styled("[x] ", GOOD), False: Content.styled("[ ] ", MUTED)}
        language = self.language.for_speech
        return [
            hanging(boxes[line.id in self._said], stacked(line.text, language), width)
            for line in self._lines
        ]

    def relabel(self) -> None:
        self.query_one(LineList).redraw()

    def _change(self, said: set[str]) -> None:
        self.interview.tick(said)
        self.relabel()
        self.post_message(self.Changed())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._change(self._said ^ {self._lines[event.option_index].id})

    def action_tick(self) -> None:
        options = self.query_one(LineList)
        index = options.highlighted or 0
        options.highlighted = min(index + 1, len(self._lines) - 1)
        self._change(self._said ^ {self._lines[index].id})

    def action_tick_all(self) -> None:
        self._change({line.id for line in self._lines})
