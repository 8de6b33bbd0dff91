"""The drill's problems and the methods that solve them, as content gives them."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say

PROBLEMS_FILE, METHODS_FILE = "which-search/problems.toml", "which-search/methods.toml"
CARD_PREFIX = "which-search/"


class Part(StrEnum):
    """In the order asked."""

    NODES = "nodes"
    EDGES = "edges"
    METHOD = "method"
    REASON = "reason"


class Method(Struct, frozen=True, forbid_unknown_fields=True):
    title: Phrase
    names: str
    """A gist."""
    uses: tuple[str, ...] = ()
    """Methods that may be named as its machinery, as in "topological sort, with BFS"."""
    because: tuple[str, ...] = ()
    """The points of a reason that has none of its own."""


class Methods(Struct, frozen=True, forbid_unknown_fields=True):
    harmless: dict[Part, str]
    doubts: str
    methods: dict[str, Method]
    pitfalls: dict[str, Phrase]


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    zh: str
    must: tuple[str, ...] = ()

    @property
    def text(self) -> Phrase:
        return Phrase(self.en, self.zh)


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    """A short problem that is never coded."""

    text: Phrase
    nodes: Model
    edges: Model
    method: str
    reason: Model
    also_right: tuple[str, ...] = ()
    wrong: dict[str, str] = {}
    """The pitfall of each method that is surely the wrong tool."""

    @property
    def right_methods(self) -> tuple[str, ...]:
        return self.method, *self.also_right

    def model(self, part: Part) -> Phrase:
        if part is not Part.METHOD:
            return {Part.NODES: self.nodes, Part.EDGES: self.edges}.get(part, self.reason).text
        best, *others = (methods().methods[it].title for it in self.right_methods)
        if not others:
            return best
        return say("which_search.also_right", method=best, others=Phrase.joined(others, "; ", "、"))


@cache
def methods() -> Methods:
    file = content.load(METHODS_FILE, Methods)
    for name, method in file.methods.items():
        if unknown := set(method.uses) - file.methods.keys():
            raise content.ContentError(METHODS_FILE, name, f"no method {min(unknown)!r}")
    return file


@cache
def scenarios() -> dict[str, Scenario]:
    """By card id, in the order in which they are met."""
    known, table = methods(), content.load_table(PROBLEMS_FILE, Scenario)
    for name, it in table.items():
        if unknown := {*it.right_methods, *it.wrong} - known.methods.keys():
            raise content.ContentError(PROBLEMS_FILE, name, f"no method {min(unknown)!r}")
        if unknown := set(it.wrong.values()) - known.pitfalls.keys():
            raise content.ContentError(PROBLEMS_FILE, name, f"no pitfall {min(unknown)!r}")
    return {CARD_PREFIX + name: it for name, it in table.items()}
