"""Single values, as the drawers write them."""

from typing import Any

from wordladder_tui.base.text import printable
from wordladder_tui.tracing.values import NodeRef, shown

WIDEST_CELL = 14


def text_of(value: Any, most: int = WIDEST_CELL) -> str:
    if isinstance(value, NodeRef):
        return printable(value.label, most)
    if isinstance(value, str):
        return printable(value.replace(" ", "␣") if value.isspace() else value, most) or '""'
    if isinstance(value, tuple):
        value = type(value)(value[:most])
    return "·" if value is None else printable(shown(value), most)


def visible(count: int, room: int, focus: int) -> range:
    """As many places as there is room for, around the focus."""
    first = max(min(focus - room // 2, count - room), 0)
    return range(first, min(first + max(room, 1), count))
