"""The lesson on graphs."""

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase


class Passage(Phrase, frozen=True):
    title: Phrase
    figure: str = ""


def graph_lesson() -> list[Passage]:
    return list(content.load_table("lessons/graphs.toml", Passage, frozenset()).values())
