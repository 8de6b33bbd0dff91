"""The row of tabs. As one widget it paints much sooner than Textual's Tabs, which are a dozen."""

from collections.abc import Mapping

from textual import events
from textual.content import Content
from textual.reactive import reactive

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import clickable

ACTIVE = "bold $block-cursor-foreground on $block-cursor-background"


class TabBar(Localized):
    ALLOW_SELECT = False

    active = reactive("problem")

    def __init__(self, keys: Mapping[str, str], active: str) -> None:
        """Each tab's name with its key."""
        super().__init__()
        self._keys = keys
        self.set_reactive(TabBar.active, active)

    def render(self) -> Content:
        """Where both languages do not fit, only the open tab has both."""
        row = self._labels(self.language)
        return row if row.cell_length <= self.size.width else self._labels(self.language.single)

    def _labels(self, language: Language) -> Content:
        labels = []
        for name, key in self._keys.items():
            is_active = name == self.active
            text = say(f"app.tab_{name}").inline(self.language if is_active else language)
            if not text.lower().startswith(key):
                text = f"{key} {text}"
            label = Content(f" {text} ").stylize("underline", 1, 2)
            labels.append(clickable(label.stylize(ACTIVE if is_active else ""), tab=name))
        return Content().join(labels)

    async def on_click(self, event: events.Click) -> None:
        if name := event.style.meta.get("tab"):
            await self.run_action(f"screen.show('{name}')")
