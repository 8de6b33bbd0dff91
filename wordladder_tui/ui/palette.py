"""The command palette: every action that applies, by name, in either language."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import cast

from textual.actions import parse
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.types import IgnoreReturnCallbackType

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.ui import keys
from wordladder_tui.ui.main_screen import MainScreen
from wordladder_tui.ui.state import SharedState


class KeyCommands(Provider):
    def _commands(self) -> Iterator[tuple[str, IgnoreReturnCallbackType]]:
        """The rare actions first, since they have no other way in."""
        screen = self.screen
        nodes = [*screen.tab.key_owners, screen] if isinstance(screen, MainScreen) else [screen]
        for kind, node in product(("RARE_ACTIONS", "BINDINGS"), nodes):
            for binding in keys.own_bindings(node, kind):
                _, action, arguments = parse(binding.action)
                if node.check_action(action, arguments) and binding.description != "palette":
                    name = keys.explanation(binding).inline(self._language)
                    run = partial(self.app.run_action, binding.action, node)
                    yield f"{name}  ({keys.display(binding)})" if binding.key else name, run

    @property
    def _language(self) -> Language:
        return cast(SharedState, self.app).language

    async def discover(self) -> Hits:
        for name, run in self._commands():
            yield DiscoveryHit(Content(name), run, text=name)

    async def search(self, query: str) -> Hits:
        wanted = query.casefold().split()
        found = [it for it in self._commands() if all(w in it[0].casefold() for w in wanted)]
        # Textual's own "no matches" line is English only.
        nothing = say("app.no_command").inline(self._language)
        for name, run in found or [(nothing, lambda: None)]:
            yield Hit(1, Content(name), run, text=name)


class Palette(CommandPalette):
    # Its emoji is missing from common terminal fonts.
    DEFAULT_CSS = "Palette SearchIcon { display: none; }"

    def __init__(self, placeholder: str) -> None:
        super().__init__([KeyCommands], placeholder=placeholder)

    def dismiss(self, result: None = None) -> AwaitComplete:
        # In a burst of keys Textual dismisses it twice, which would pop the main screen.
        return super().dismiss() if self.app.screen is self else AwaitComplete()
