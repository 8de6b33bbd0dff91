"""The keys that work now. Unlike Textual's Footer, it translates, and wraps instead of clipping."""

from textual import events
from textual.binding import Binding
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.ui import keys
from wordladder_tui.ui.text import HEADING, clickable, lines
from wordladder_tui.ui.widgets.prose import Prose


class KeyBar(Prose):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    KeyBar { dock: bottom; max-height: 3; padding: 0 1; background: $panel; text-wrap: nowrap; }
    """

    def __init__(self) -> None:
        super().__init__(self._draw)
        self._shown: list[Binding] = []

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._update)
        self.app.screen_change_signal.subscribe(self, self._hide_when_covered)
        self._update(None)

    def _hide_when_covered(self, _: object) -> None:
        """Dialogs are translucent, and the keys under one do not work."""
        self.visible = self.screen.is_active

    def _update(self, _: object) -> None:
        active = [it.binding for it in self.screen.active_bindings.values() if it.enabled]
        # Several keys for one action count once: a letter if there is one, or else the first.
        best_first = sorted(active, key=lambda it: len(it.key) > 1)
        first_keys = {binding.action: binding for binding in reversed(best_first) if binding.show}
        shown = [binding for binding in active if first_keys.get(binding.action) is binding]
        if shown != self._shown:
            self._shown = shown
            # Later, or a layout that is already pending can keep the height of no keys.
            self.call_later(self.refresh, layout=True)

    def _draw(self, language: Language, width: int) -> Content:
        rows = [Content()]
        for binding in self._shown:
            name, label = keys.display(binding), keys.label(binding).short(language)
            item = clickable(Content.assemble((name, HEADING), " ", label), key=binding.key)
            if rows[-1] and rows[-1].cell_length + 2 + item.cell_length > width:
                rows.append(Content())
            rows[-1] += ("  " if rows[-1] else "") + item
        return lines(*rows)

    async def on_click(self, event: events.Click) -> None:
        if active := self.screen.active_bindings.get(event.style.meta.get("key", "")):
            await self.app.run_action(active.binding.action, active.node)
