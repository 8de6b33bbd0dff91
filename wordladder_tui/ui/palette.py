"""The command palette: every key of the current tab, by name, in either language."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from textual.actions import parse
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.types import IgnoreReturnCallbackType

from wordladder_tui.base.strings import say
from wordladder_tui.ui import keys
from wordladder_tui.ui.main_screen import MainScreen


class KeyCommands(Provider):
    def _commands(self) -> Iterator[tuple[str, IgnoreReturnCallbackType]]:
        screen = cast(MainScreen, self.screen)
        for node in (*screen.tab.key_owners, screen):
            for binding in keys.own_bindings(node):
                _, action, arguments = parse(binding.action)
                if node.check_action(action, arguments):
                    name = keys.explanation(binding).inline(screen.language)
                    run = partial(self.app.run_action, binding.action, node)
                    yield f"{name}  ({keys.display(binding)})", run

    async def discover(self) -> Hits:
        for name, run in self._commands():
            yield DiscoveryHit(Content(name), run, text=name)

    async def search(self, query: str) -> Hits:
        wanted = query.casefold().split()
        found = [it for it in self._commands() if all(w in it[0].casefold() for w in wanted)]
        # Textual's own "no matches" line is English only.
        nothing = say("app.no_command").inline(cast(MainScreen, self.screen).language)
        for name, run in found or [(nothing, lambda: None)]:
            yield Hit(1, Content(name), run, text=name)


class Palette(CommandPalette):
    def __init__(self, placeholder: str) -> None:
        super().__init__([KeyCommands], placeholder=placeholder)

    def dismiss(self, result: None = None) -> AwaitComplete:
        # In a burst of keys Textual dismisses it twice, which would pop the main screen.
        return super().dismiss() if self.app.screen is self else AwaitComplete()
