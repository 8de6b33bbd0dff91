"""How a node or a cell shows its state."""

from typing import NamedTuple

from wordladder_tui.ui.text import GOOD, MUTED


class Look(NamedTuple):
    """Brackets tell the states apart without colour."""

    brackets: str
    style: str

    def around(self, name: str) -> str:
        is_a_bracket = name in ("[", "]", "(", ")", "{", "}")
        pair = "▸◂" if is_a_bracket and self.brackets == "[]" else self.brackets
        return pair[0] + name + pair[1]


CURRENT = Look("[]", "bold reverse $text-warning")
QUEUED = Look("()", "$text-primary")
FINISHED = Look("  ", MUTED)
ON_PATH = Look("«»", GOOD)
SELECTED = Look("><", "bold reverse $text-accent")
PLAIN = Look("  ", "")
CHANGED = Look("• ", "bold $text-accent")
