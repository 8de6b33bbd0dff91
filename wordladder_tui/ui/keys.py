"""Key bindings whose descriptions are content, so that they follow the language."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeVar

from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say

T = TypeVar("T")


def key(keys: str, action: str, name: str, *, show: bool = True, priority: bool = False) -> Binding:
    """`name` is looked up in help.toml and, when the key bar shows it, in keys.toml."""
    return Binding(keys, action, name, show=show, priority=priority)


def rare(action: str, name: str) -> Binding:
    """For a class's `RARE_ACTIONS`, which have no key and are found in the palette."""
    return Binding("", action, name, show=False)


def label(binding: Binding) -> Phrase:
    return say(f"keys.{binding.description}")


def explanation(binding: Binding) -> Phrase:
    return say(f"help.{binding.description}")


def display(binding: Binding) -> str:
    """The first of a binding's keys, as it is printed on a keyboard."""
    first = binding.key.split(",")[0]
    *modifiers, name = first.split("+")
    plain = {"enter": "enter", "escape": "esc"}.get(name) or format_key(name)
    return "+".join([*modifiers, plain.upper() if name[1:].isdigit() else plain])


def own_bindings(node: DOMNode, *kinds: str) -> Iterator[Binding]:
    """The first of each name that this app's classes declare, without Textual's own."""
    named: dict[str, Binding] = {}
    for kind, cls in product(kinds, type(node).__mro__):
        if cls.__module__.startswith(__name__.rpartition(".")[0]):
            for binding in vars(cls).get(kind, ()):
                named.setdefault(binding.description, binding)
    yield from named.values()


def after(current: T, choices: Sequence[T], by: int = 1) -> T:
    """The next choice, for a key that cycles through them."""
    return choices[(choices.index(current) + by) % len(choices)]


class HasPalette(DOMNode):
    BINDINGS = [key("f4,ctrl+p", "palette", "palette")]

    async def action_palette(self) -> None:
        await self.app.run_action("command_palette")


class Steps(DOMNode):
    """For whatever has a place to move along: a replay, the stages, the ratings."""

    BINDINGS = [
        key("left", "step(-1)", "step_back", priority=True),
        key("right", "step(1)", "step_on", priority=True),
    ]


class Seeks(Steps):
    BINDINGS = [
        key("home", "seek(0)", "first_step", show=False, priority=True),
        key("end", "seek(1)", "last_step", show=False, priority=True),
    ]


class GivesHints(DOMNode):
    BINDINGS = [key("h,f3", "hint", "hint")]


def is_typed(key: str, character: str | None) -> bool:
    """Whether a text box would take it. Textual knows no character for the slash."""
    return key in ("slash", "fullwidth_solidus") or bool(character and character.isprintable())
