"""The code that a problem has: its starter and its references."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from string import Template
from textwrap import indent
from typing import NamedTuple

from wordladder_tui.base import content
from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE, CodeLanguage, code_language
from wordladder_tui.problems.problem import SOLVER, Problem
from wordladder_tui.problems.signature import Function, Signature
from wordladder_tui.problems.types import NODES

_MARK = re.compile(r"\s*(?:#|//) @(\w+)$")


class Listing(NamedTuple):
    """Code whose lines carry marks, such as `pop`, that sentences and frames point to."""

    language: CodeLanguage
    code: str
    marks: Sequence[str | None] = ()

    def lines_marked(self, marks: Collection[str]) -> frozenset[int]:
        return frozenset(number for number, mark in enumerate(self.marks) if mark in marks)


def starter(
    signature: Signature | None, language: CodeLanguage, comments: Sequence[str]
) -> Listing:
    """The empty code, with these comments for a body. An empty one is a line to type on."""

    def body(line: re.Match[str]) -> str:
        return "\n".join(line[1] + (text and f"{language.comment} {text}") for text in comments)

    code = _skeleton(signature, language) if signature else "@body\n"
    code = re.sub(r"(?m)^( *)@body$", body, code, count=1)
    return Listing(language, re.sub(r"(?m)^ *@body\n|^ *@nothing\n", "", code))


def node_comments(signature: Signature | None, language: CodeLanguage) -> str:
    """The definitions that the judge supplies, as an interview site shows them."""
    used = (name for name in NODES if signature and name in signature.base_types)
    return "".join(indent(language.nodes[name], f"{language.comment} ", bool) for name in used)


def declared_as(signature: Signature, language: CodeLanguage) -> str:
    """The starter's line that declares the function."""
    rows = starter(signature, language, []).code.splitlines()
    return next(row for row in rows if signature.function.name in row).strip(" {:")


def reference(problem: Problem, language: CodeLanguage, name: str = "solution") -> Listing | None:
    """In this language or, where the problem has none, in Python."""
    for choice in (language, code_language(DEFAULT_CODE_LANGUAGE)):
        file = name + choice.extensions[0]
        if problem.has(path := file if file == SOLVER else f"solutions/{file}"):
            return _listing(content.read(problem.folder / path), choice)
    return None


@lru_cache(maxsize=32)
def _listing(code: str, language: CodeLanguage) -> Listing:
    lines = code.splitlines()
    marks = tuple(match[1] if (match := _MARK.search(line)) else None for line in lines)
    return Listing(language, "".join(_MARK.sub("", line) + "\n" for line in lines), marks)


def _skeleton(signature: Signature, language: CodeLanguage) -> str:
    templates, owner = language.starter, signature.function.name

    def filled(template: str, function: Function, methods: str = "") -> str:
        result = language.names_of(function.returns)
        kinds = {name: language.names_of(kind) for name, kind in function.parameters.items()}
        words = [{"name": name, "type": k.passed_as or k.name} for name, k in kinds.items()]
        parameters = [Template(templates.parameter).substitute(each) for each in words]
        returns = Template(templates.returns).substitute(nothing=result.nothing)
        code = Template(template).substitute(
            function=function.name,
            Function=function.name[0].upper() + function.name[1:],
            owner=owner,
            parameters=", ".join(parameters),
            then_parameters="".join(f", {parameter}" for parameter in parameters),
            notes="".join(Template(templates.parameter_note).substitute(each) for each in words),
            type=result.name,
            returns=returns if function.returns else result.nothing or "@nothing",
            methods=methods,
        )
        return code.replace(")  {", ") {")

    if not signature.methods:
        return filled(templates.function, signature.function)
    methods = "".join("\n" + filled(templates.method, method) for method in signature.methods)
    return filled(templates.design, signature.function, methods)
