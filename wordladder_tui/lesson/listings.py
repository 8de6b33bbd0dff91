"""Programming languages, and the code that each problem has in them."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from string import Template
from typing import NamedTuple

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.core.strategy import Strategy
from wordladder_tui.families.problems import Problem, ValueType

_MARK = re.compile(r"\s*(?:#|//) @(\w+)$")


class Containers(Struct, frozen=True, forbid_unknown_fields=True):
    set: Phrase
    queue: Phrase
    map: Phrase


class Type(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    nothing: str = ""
    """What a starter returns."""
    passed_as: str = ""


class CodeLanguage(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    order: int
    extensions: tuple[str, ...]
    comment: str
    containers: Containers
    starter: str
    parameter: str
    types: dict[ValueType, Type]
    indent: int = 4
    grammar: str = ""
    """module:function of a tree-sitter grammar, for a language that Textual does not bundle."""
    queries: tuple[str, ...] = ()
    id: str = ""

    def __hash__(self) -> int:
        return hash(self.id)


class Listing(NamedTuple):
    """Code whose lines carry marks, such as `pop`, that sentences and frames point to."""

    language: CodeLanguage
    code: str
    marks: Sequence[str | None] = ()

    def lines_marked(self, marks: Collection[str]) -> frozenset[int]:
        return frozenset(number for number, mark in enumerate(self.marks) if mark in marks)


DEFAULT_CODE_LANGUAGE = "python"


@cache
def code_language(language_id: str) -> CodeLanguage:
    language = content.load(f"languages/{language_id}/language.toml", CodeLanguage)
    return structs.replace(language, id=language_id)


def code_languages() -> list[CodeLanguage]:
    return sorted(map(code_language, content.names_in("languages")), key=lambda it: it.order)


def starter(problem: Problem, language: CodeLanguage, comments: Sequence[str]) -> Listing:
    """The empty function, with these comments for a body. An empty one is a line to type on."""

    def body(match: re.Match[str]) -> str:
        return "\n".join(match[1] + (it and f"{language.comment} {it}") for it in comments)

    types, result = language.types, language.types[problem.returns]
    parameters = ", ".join(
        Template(language.parameter).substitute(
            name=name, type=types[it].passed_as or types[it].name
        )
        for name, it in problem.parameters.items()
    )
    code = Template(language.starter).substitute(
        function=problem.function, parameters=parameters, type=result.name, nothing=result.nothing
    )
    return Listing(language, re.sub(r"(?m)^( *)\S+ @body$", body, code))


def signature(problem: Problem, language: CodeLanguage) -> str:
    """The starter's line that declares the function."""
    rows = starter(problem, language, []).code.splitlines()
    return next(row for row in rows if problem.function in row).strip(" {:")


def reference(problem: Problem, language: CodeLanguage) -> Listing:
    return _listing(_file(problem, language, "solution"), language)


def listing_for(problem: Problem, language: CodeLanguage, strategy: Strategy) -> Listing | None:
    """The strategy's code in this language, or else in the default one."""
    if strategy is Strategy.SUBSTITUTION:
        return reference(problem, language)
    for choice in (language, code_language(DEFAULT_CODE_LANGUAGE)):
        if (content.ROOT / _file(problem, choice, strategy)).exists():
            return _listing(_file(problem, choice, strategy), choice)
    return None


@cache
def strategies_of(problem: Problem) -> list[Strategy]:
    """The strategies that make sense for a problem: those that it has code for."""
    default = code_language(DEFAULT_CODE_LANGUAGE)
    return [strategy for strategy in Strategy if listing_for(problem, default, strategy)]


def _file(problem: Problem, language: CodeLanguage, name: str) -> str:
    return f"problems/{problem.id}/code/{language.id}/{name}{language.extensions[0]}"


@cache
def _listing(file: str, language: CodeLanguage) -> Listing:
    lines = content.read(file).splitlines()
    marks = tuple(match[1] if (match := _MARK.search(line)) else None for line in lines)
    return Listing(language, "".join(_MARK.sub("", line) + "\n" for line in lines), marks)
