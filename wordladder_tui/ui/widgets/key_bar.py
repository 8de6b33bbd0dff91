"""The few keys that matter now. Unlike Textual's Footer, it translates, and never clips one."""

from itertools import islice

from textual import events
from textual.binding import Binding
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.ui import keys
from wordladder_tui.ui.text import HEADING, clickable
from wordladder_tui.ui.widgets.prose import Prose

MOST_KEYS = 7
ALWAYS_SHOWN = ("question_mark", "f4")
_GAP = Content("  ")


class KeyBar(Prose):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; }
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
        # The nearest to the focus come first, and of an action's keys, the first that works here.
        active, shown = self.screen.active_bindings, list[Binding]()
        for node in (self.screen.focused or self.screen).ancestors_with_self:
            for binding in keys.own_bindings(node, "BINDINGS"):
                found = filter(None, map(active.get, binding.key.split(",")))
                working = (
                    it.binding
                    for it in found
                    if it.node is node and it.binding.action == binding.action
                )
                shown += islice(working, binding.show)
        if shown != self._shown:
            self._shown = shown
            self.refresh()

    def _draw(self, language: Language, width: int) -> Content:
        def item(binding: Binding) -> Content:
            name, label = keys.display(binding), keys.label(binding).short(language)
            return clickable(Content.assemble((name, HEADING), " ", label), key=binding.key)

        last = [item(it) for it in self._shown if it.key in ALWAYS_SHOWN]
        first = [item(it) for it in self._shown if it.key not in ALWAYS_SHOWN]
        del first[MOST_KEYS - len(last) :]
        while (row := _GAP.join([*first, *last])).cell_length > width and first:
            first.pop()
        return row

    async def on_click(self, event: events.Click) -> None:
        if active := self.screen.active_bindings.get(event.style.meta.get("key", "")):
            await self.app.run_action(active.binding.action, active.node)
