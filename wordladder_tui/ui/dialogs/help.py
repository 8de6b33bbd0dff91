"""The help screen, made from the bindings themselves."""

from textual.content import Content
from textual.dom import DOMNode

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.ui import keys
from wordladder_tui.ui.dialogs.dialog import Reader
from wordladder_tui.ui.text import (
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
    def table(node: DOMNode, language: Language, width: int) -> Content:
        rows = []
        for binding in keys.own_bindings(node):
            if binding.action in tab.absent_actions:
                continue
            first, *second = keys.explanation(binding).versions(language)
            text = Content.assemble(first, *((f"  {zh}", TRANSLATION) for zh in second))
            name = cell(Content.styled(keys.display(binding), "bold"), 10)
            rows.append(hanging(name, text, width))
        return lines(*rows)

    def draw(language: Language, width: int) -> Content:
        return paragraphs(
            stacked(say(f"help.about_{tab.id}"), language),
            lines(
                heading(say(f"app.tab_{tab.id}"), language),
                *(table(it, language, width) for it in tab.key_owners),
            ),
            lines(heading(say("help.anywhere"), language), table(screen, language, width)),
            stacked(say("help.input_method"), language),
        )

    return Reader(say("help.title"), draw)
