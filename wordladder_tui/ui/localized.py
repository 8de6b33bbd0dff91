"""The base of every widget that shows words, and its style sheet."""

from pathlib import Path

from textual.widget import Widget

from wordladder_tui.base.phrase import Language
from wordladder_tui.ui.state import SharedState


class Localized(Widget):
    """A widget that redraws its words when the language changes."""

    app: SharedState

    @property
    def language(self) -> Language:
        return self.app.language

    def on_mount(self) -> None:
        self.watch(self.app, "language", self.relabel)

    def relabel(self) -> None:
        self.refresh(layout=True)


def css_beside(module_file: str) -> str:
    """A module's .tcss. As DEFAULT_CSS, it is parsed only when its widget first appears."""
    return Path(module_file).with_suffix(".tcss").read_text(encoding="utf-8")
