"""The programming languages, as each one's language.toml describes them."""

import re
from functools import cache
from string import Template

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.types import base_type, item_type

DEFAULT_CODE_LANGUAGE = "python"


class Containers(Struct, frozen=True, forbid_unknown_fields=True):
    set: Phrase
    queue: Phrase
    map: Phrase


class TypeNames(Struct, frozen=True, forbid_unknown_fields=True):
    """How a language spells one type."""

    name: str
    nothing: str = ""
    """What a starter returns."""
    passed_as: str = ""
    inside: str = ""
    """As the item of an array."""
    boxed: str = ""
    """As the item of a List."""


class Templates(Struct, frozen=True, forbid_unknown_fields=True):
    """The parts of a starter."""

    function: str
    design: str
    method: str
    parameter: str
    returns: str
    parameter_note: str = ""


class Declarations(Struct, frozen=True, forbid_unknown_fields=True):
    """Patterns that find a signature in code."""

    sign: str
    function: str
    parameter: str


class CodeLanguage(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    order: int
    extensions: tuple[str, ...]
    comment: str
    containers: Containers
    starter: Templates
    declarations: Declarations
    types: dict[str, TypeNames]
    nodes: dict[str, str]
    """The definitions of ListNode and TreeNode."""
    indent: int = 4
    grammar: str = ""
    """module:function of a tree-sitter grammar, for a language that Textual does not bundle."""
    queries: tuple[str, ...] = ()
    id: str = ""

    def __hash__(self) -> int:
        return hash(self.id)

    def names_of(self, kind: str) -> TypeNames:
        """No type at all is what a function returns when it returns nothing."""
        if not (item := item_type(kind)):
            one_node = self.types.get(f"{base_type(kind)} in") if " in " in kind else None
            return one_node or self.types[base_type(kind) or "void"]
        inner = self.names_of(item)
        outer = self.types.get("List<T>") if kind.endswith(">") else None
        words = {"item": inner.inside or inner.name, "boxed": inner.boxed or inner.name}
        spelled = structs.astuple(outer or self.types["T[]"])
        return TypeNames(*(Template(text).substitute(words) for text in spelled))

    def without_comments(self, source: str) -> str:
        """Every line keeps its number."""
        blocks = r"|/\*(?s:.*?)\*/" if self.comment == "//" else ""
        pattern = rf"""("(?:\\.|[^"\\\n])*"|'\\?.')|{self.comment}.*{blocks}"""
        return re.sub(pattern, lambda found: found[1] or "\n" * found[0].count("\n"), source)


@cache
def code_language(language_id: str) -> CodeLanguage:
    language = content.load(f"languages/{language_id}/language.toml", CodeLanguage)
    return structs.replace(language, id=language_id)


def code_languages() -> list[CodeLanguage]:
    languages = map(code_language, content.names_in("languages"))
    return sorted(languages, key=lambda language: language.order)
