"""A list to choose from, whose key shows in the key bar."""

from textual.widgets import OptionList

from wordladder_tui.ui.keys import key


class Choices(OptionList):
    BINDINGS = [key("enter", "select", "choose")]

    def __init__(self) -> None:
        super().__init__(compact=True)
