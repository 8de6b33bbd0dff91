"""The functions that some code declares, in any of the languages."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordladder_tui.problems.languages import CodeLanguage, code_language

# The plainer a language's sign, the later it is tried.
_TRIED_IN_TURN = ("python", "go", "cpp", "java", "typescript", "javascript")
_DOCUMENTED = re.compile(r"@(?:param|returns?)\s*\{([^{}]+)\}[ \t]*(\w*)")


class Declaration(NamedTuple):
    name: str
    parameters: dict[str, str]
    """Each name with its type as the code spells it, which may be not at all."""
    returns: str


def language_of_code(source: str) -> CodeLanguage | None:
    languages = map(code_language, _TRIED_IN_TURN)
    fitting = (
        language
        for language in languages
        if re.search(language.declarations.sign, language.without_comments(source))
    )
    return next(fitting, None)


def declarations_in(source: str, language: CodeLanguage) -> Iterator[Declaration]:
    rows, done = source.split("\n"), 0
    code = language.without_comments(source)
    for found in re.finditer(language.declarations.function, code):
        line = code.count("\n", 0, found.end())
        # JavaScript has its types in the comment above.
        notes = {name: kind for kind, name in _DOCUMENTED.findall("\n".join(rows[done:line]))}
        parameters, later, done = {}, "", line
        for part in reversed(re.split(r",(?![^<\[]*[>\]])", found["parameters"])):
            named = re.fullmatch(language.declarations.parameter, " ".join(part.split()))
            if named and named["name"] != "self":
                # In Go, `a, b int` gives both the type.
                kind = named["type"] or notes.get(named["name"]) or later
                parameters[named["name"]], later = kind.strip(), kind * (language.id == "go")
        returns = (found["type"] or notes.get("", "")).strip()
        yield Declaration(found["name"], dict(reversed(parameters.items())), returns)


def main_function(code: str, language: CodeLanguage, likely: str, count: int) -> str:
    """For a problem whose function may have any name: the first that no other calls."""
    declared = [*declarations_in(code, language)]
    fitting = [
        each.name
        for each in declared
        if len(each.parameters) == count and each.name not in ("main", "__init__", "constructor")
    ]
    if likely in fitting or not fitting:
        return likely
    return min(fitting, key=lambda name: len(re.findall(rf"\b{name}\b", code)))
