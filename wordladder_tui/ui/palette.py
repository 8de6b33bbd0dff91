"""The command palette: every action that applies, by name, in either language."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple, cast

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


class _Command(NamedTuple):
    name: str
    run: IgnoreReturnCallbackType
    found_by: str = ""


class KeyCommands(Provider):
    def _commands(self) -> Iterator[_Command]:
        """The rare actions first, since they have no other way in."""
        screen = self.screen
        nodes = [*screen.tab.key_owners, screen] if isinstance(screen, MainScreen) else [screen]
        for kind, node in product(("RARE_ACTIONS", "BINDINGS"), nodes):
            for binding in keys.own_bindings(node, kind):
                _, action, arguments = parse(binding.action)
                if node.check_action(action, arguments) and binding.description != "palette":
                    name = keys.explanation(binding)
                    key = f"  ({keys.display(binding)})" if binding.key else ""
                    run = partial(self.app.run_action, binding.action, node)
                    found_by = (name.inline(Language.BOTH) + key).casefold()
                    yield _Command(name.inline(self._language) + key, run, found_by)

    @property
    def _language(self) -> Language:
        return cast(SharedState, self.app).language

    async def discover(self) -> Hits:
        for name, run, _ in self._commands():
            yield DiscoveryHit(Content(name), run, text=name)

    async def search(self, query: str) -> Hits:
        wanted = query.casefold().split()
        found = [it for it in self._commands() if all(w in it.found_by for w in wanted)]
        # Textual's own "no matches" line is English only.
        nothing = say("app.no_command").inline(self._language)
        for name, run, _ in found or [_Command(nothing, lambda: None)]:
            yield Hit(1, Content(name), run, text=name)


class Palette(CommandPalette):
    # Its emoji is missing from common terminal fonts.
    DEFAULT_CSS = "Palette SearchIcon { display: none; }"

    def __init__(self, placeholder: str) -> None:
        super().__init__([KeyCommands], placeholder=placeholder)

    def dismiss(self, result: None = None) -> AwaitComplete:
        # In a burst of keys Textual dismisses it twice, which would pop the main screen.
        return super().dismiss() if self.app.screen is self else AwaitComplete()
