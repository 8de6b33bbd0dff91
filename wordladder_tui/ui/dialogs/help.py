"""The help screen, made from the bindings themselves."""

from itertools import product

from textual.content import Content
from textual.dom import DOMNode

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.ui import keys
from wordladder_tui.ui.dialogs.dialog import Reader
from wordladder_tui.ui.text import (
    MUTED,
    TRANSLATION,
    cell,
    hanging,
    heading,
    lines,
    paragraphs,
    stacked,
)
from wordladder_tui.ui.widgets.pane import Pane


def help_dialog(tab: Pane, screen: DOMNode) -> Reader:
    def table(nodes: list[DOMNode], language: Language, width: int) -> Content:
        rows = []
        for kind, node in product(("BINDINGS", "RARE_ACTIONS"), nodes):
            for binding in keys.own_bindings(node, kind):
                if binding.action.partition("(")[0] in tab.absent_actions:
                    continue
                first, *second = keys.explanation(binding).versions(language)
                text = Content.assemble(first, *((f"  {zh}", TRANSLATION) for zh in second))
                name = Content.styled(keys.display(binding), "bold") or Content.styled("F4", MUTED)
                rows.append(hanging(cell(name, 12), text, width))
        return lines(*rows)

    def draw(language: Language, width: int) -> Content:
        here, anywhere = say(f"app.tab_{tab.id}"), say("help.anywhere")
        return paragraphs(
            stacked(say(f"help.about_{tab.id}"), language),
            lines(heading(here, language), table(tab.key_owners, language, width)),
            lines(heading(anywhere, language), table([screen, screen.app], language, width)),
            stacked(say("help.input_method"), language),
        )

    return Reader(say("help.title"), draw)
