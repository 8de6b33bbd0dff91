"""The drill's problems and the methods that solve them, as content gives them."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.meaning.methods import methods

PROBLEMS_FILE, REASONS_FILE = "which-pattern/problems.toml", "which-pattern/reasons.toml"
CARD_PREFIX = "which-search/"
"""Stored ratings hang on it."""


class Part(StrEnum):
    """In the order asked. The graph comes last, since to ask for it gives the pattern away."""

    METHOD = "method"
    REASON = "reason"
    NODES = "nodes"
    EDGES = "edges"


class Reasons(Struct, frozen=True, forbid_unknown_fields=True):
    harmless: dict[Part, str]
    doubts: str
    because: dict[str, tuple[str, ...]]
    pitfalls: dict[str, Phrase]


class ModelAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    zh: str
    must: tuple[str, ...] = ()

    @property
    def text(self) -> Phrase:
        return Phrase(self.en, self.zh)


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    """A short problem that is never coded."""

    text: Phrase
    method: str
    reason: ModelAnswer
    nodes: ModelAnswer | None = None
    edges: ModelAnswer | None = None
    also_right: tuple[str, ...] = ()
    wrong: dict[str, str] = {}
    """The pitfall of each method that is surely the wrong tool."""

    @property
    def right_methods(self) -> tuple[str, ...]:
        return self.method, *self.also_right

    @property
    def answers(self) -> dict[Part, ModelAnswer]:
        """To each part that it has, apart from the method."""
        parts = {Part.REASON: self.reason, Part.NODES: self.nodes, Part.EDGES: self.edges}
        return {part: answer for part, answer in parts.items() if answer}

    @property
    def parts(self) -> list[Part]:
        return [Part.METHOD, *self.answers]

    def model(self, part: Part) -> Phrase:
        if part is not Part.METHOD:
            return self.answers[part].text
        best, *others = (methods()[name].title for name in self.right_methods)
        best = Phrase(best.en[0].upper() + best.en[1:], best.zh)
        if not others:
            return best
        return say(
            "which_pattern.also_right", method=best, others=Phrase.joined(others, "; ", "、")
        )


@cache
def reasons() -> Reasons:
    return content.load(REASONS_FILE, Reasons)


@cache
def scenarios() -> dict[str, Scenario]:
    """By card id, in the order in which they are met."""
    table = content.load_table(PROBLEMS_FILE, Scenario)
    for name, it in table.items():
        if unknown := {*it.right_methods, *it.wrong} - methods().keys():
            raise content.ContentError(PROBLEMS_FILE, name, f"no method {min(unknown)!r}")
        if unknown := set(it.wrong.values()) - reasons().pitfalls.keys():
            raise content.ContentError(PROBLEMS_FILE, name, f"no pitfall {min(unknown)!r}")
    return {CARD_PREFIX + name: it for name, it in table.items()}
