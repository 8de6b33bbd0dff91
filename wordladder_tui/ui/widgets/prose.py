"""Text that follows the language."""

from collections.abc import Callable

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import stacked

Drawing = Callable[[Language, int], Content]
"""Makes content for a language and a width."""


class Prose(Localized):
    """Shows a phrase, English over Chinese, or whatever a drawing makes."""

    DEFAULT_CSS = "Prose { height: auto; }"

    source: reactive[Phrase | Drawing | None] = reactive(None, layout=True)

    def __init__(
        self, source: Phrase | Drawing | None = None, *, id: str | None = None, classes: str = ""
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.set_reactive(Prose.source, source)

    def content_at(self, width: int) -> Content:
        if isinstance(self.source, Phrase):
            return stacked(self.source, self.language)
        return self.source(self.language, width) if self.source else Content()

    def render(self) -> Content:
        return self.content_at(self.size.width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        content = self.content_at(width)
        return content.get_height(self.styles.get_rules(), max(width, 2)) if content else 0


class Caption(Prose):
    """A short phrase, with both languages on one line."""

    def content_at(self, width: int) -> Content:
        if isinstance(self.source, Phrase):
            return Content(self.source.inline(self.language))
        return super().content_at(width)
