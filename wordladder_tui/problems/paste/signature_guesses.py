"""A signature, from a starter in any of the six languages, or else from the examples alone."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.problems.arguments import first_value, named_values, tidied, value_in
from wordladder_tui.problems.declarations import Declaration, declarations_in, language_of_code
from wordladder_tui.problems.paste.page import Page
from wordladder_tui.problems.paste.type_guesses import fitted_type, spelled_type
from wordladder_tui.problems.problem import Example
from wordladder_tui.problems.signature import Function, Signature, parse_signature
from wordladder_tui.problems.types import NODES, base_type, depth_of

_CONSTRUCTORS = ("__init__", "constructor", "Constructor")
_IN_PLACE = re.compile(r"(?i)in[- ]place|do not return anything|原地")
_RETURNS_NODES = re.compile(
    r"(?i)return[^.]*\b(?:root|head|(?:linked |resulting |reversed )list|tree)\b(?!'s)"
    r"|返回.*(?:根|头|链表)"
)


class Use(NamedTuple):
    """One call of a function, as an example shows it."""

    arguments: list[Any]
    result: Any


class _Starter(NamedTuple):
    declared: list[Declaration]
    class_name: str
    has_chars: bool
    """Whether its language tells a char from a string."""


def guessed_signature(page: Page, starter_code: str) -> tuple[Signature, bool]:
    """And whether the function's name is made up. Raises InputError, with the reason."""
    starter = _read_starter(starter_code)
    if calls := [*filter(None, map(_as_calls, page.examples))] or starter.class_name:
        signature = _of_a_class(starter, calls if isinstance(calls, list) else [])
    else:
        signature = Signature(_of_a_function(page, starter))
    return parse_signature(str(signature)), not (starter.declared or signature.methods)


def _read_starter(code: str) -> _Starter:
    if not code.strip():
        return _Starter([], "", False)
    language = language_of_code(code)
    if not language or not (declared := [*declarations_in(code, language)]):
        raise InputError("starter_unread")
    plain = language.without_comments(code)
    classes = re.findall(r"(?:class|type)\s+(\w+)|(\w+)\.prototype\b", plain)
    names = [name for found in classes for name in found if name not in ("", *NODES)]
    own = [each for each in declared if each.name not in NODES]
    is_class = any(each.name in (*_CONSTRUCTORS, *names) for each in own) and names
    if not is_class or (
        names[-1] == "Solution" and own[-1].name not in _CONSTRUCTORS and len(own) < 2
    ):
        own, is_class = [each for each in own if each.name not in _CONSTRUCTORS], False
    has_chars = language.id not in ("python", "typescript")
    return _Starter(own, names[-1] if is_class else "", has_chars)


def _of_a_function(page: Page, starter: _Starter) -> Function:
    declared = next(iter(starter.declared), None)
    names, uses = [*declared.parameters] if declared else [], []
    for example in page.examples:
        given = named_values(str(example.input))
        if declared and len(given) > len(names):
            extra = next((name for name in given if name not in names), "")
            raise InputError("not_a_parameter", name=extra)
        names = names or [*given]
        with suppress(InputError):
            texts = [given[name] for name in names] if {*given} == {*names} else given.values()
            if len(values := [*map(_loosely, texts)]) == len(names):
                uses.append(Use(values, _loosely(example.output or "")))
    if not (declared or uses):
        raise InputError("examples_unread" if page.examples else "nothing_to_judge")
    function = _typed(
        declared or Declaration(_name_from(page.title), dict.fromkeys(names, ""), ""), uses, starter
    )
    if (declared and declared.returns.strip()) or (declared and starter.has_chars):
        return function if function.returns else _in_place(function)
    return _with_likely_result(function, page.statement)


def _of_a_class(starter: _Starter, runs: Sequence[list[tuple[str, Use]]]) -> Signature:
    uses: dict[str, list[Use]] = {}
    for name, use in (call for run in runs for call in run):
        uses.setdefault(name, []).append(use)
    owner = starter.class_name or next(iter(uses))
    declared = {}
    for each in starter.declared:
        name = owner if each.name in _CONSTRUCTORS else each.name
        # Go writes its methods with a capital.
        name = name[0].lower() + name[1:] if name != owner and name not in uses else name
        declared[name] = each._replace(name=name)
    for name, (use, *_) in uses.items():
        parameters = {f"arg{place + 1}": "" for place in range(len(use.arguments))}
        declared.setdefault(name, Declaration(name, parameters, ""))
    constructor = declared.pop(owner, Declaration(owner, {}, ""))._replace(returns="void")
    typed = [
        _typed(each, uses.get(each.name, []), starter) for each in (constructor, *declared.values())
    ]
    return Signature(typed[0], tuple(typed[1:]))


def _typed(declared: Declaration, uses: Sequence[Use], starter: _Starter) -> Function:
    parameters: dict[str, str] = {}

    def kind_of(name: str, spelled: str, values: list[Any]) -> str:
        if not (spelled or values):
            raise InputError("type_unknown", name=name)
        given = spelled_type(spelled) if spelled else None
        kind = (
            given if given == "" else fitted_type(given, name, values, has_chars=starter.has_chars)
        )
        owner = next((other for other, its in parameters.items() if its == kind), None)
        is_one_node = kind in NODES and owner and any(type(value) is int for value in values)
        return f"{kind} in {owner}" if is_one_node else kind

    for place, (name, spelled) in enumerate(declared.parameters.items()):
        values = [use.arguments[place] for use in uses if place < len(use.arguments)]
        parameters[name] = kind_of(name, spelled, values)
    results = [use.result for use in uses if use.result is not None]
    # Go's way to say void is to say nothing.
    is_void = not declared.returns and (not results or (starter.has_chars and starter.declared))
    returns = "" if is_void else kind_of("Output", declared.returns, results)
    if base_type(returns) == "char" and not starter.has_chars:
        returns = returns.replace("char", "string")
    return Function(declared.name, parameters, returns)


def _in_place(function: Function) -> Function:
    holders = (n for n, kind in function.parameters.items() if depth_of(kind) or kind in NODES)
    return function._replace(returns="", result_in=next(holders, ""))


def _with_likely_result(function: Function, statement: str) -> Function:
    """Nodes and a result left in place look like any list in an example."""
    first = next(iter(function.parameters.values()), "")
    nodes = [kind for kind in function.parameters.values() if kind in NODES]
    if function.returns == "int[]" and nodes and _RETURNS_NODES.search(statement):
        function = function._replace(returns=nodes[0])
    fits = first.replace("char", "string") == function.returns and (depth_of(first) or nodes)
    says_nothing_returns = _IN_PLACE.search(statement) and not re.search(
        r"(?i)(?<!not )return\b", statement
    )
    return (
        _in_place(function) if not function.returns or (fits and says_nothing_returns) else function
    )


def _as_calls(example: Example) -> list[tuple[str, Use]] | None:
    with suppress(InputError):
        match [
            *map(_loosely, named_values(str(example.input)).values()),
            _loosely(example.output or ""),
        ]:
            case [[str(first), *names], [*calls], [None, *results]] if first[:1].isupper():
                if len(calls) == len(names) + 1 == len(results) + 1:
                    uses = map(
                        Use,
                        (call if isinstance(call, list) else [] for call in calls),
                        [None, *results],
                    )
                    return [*zip(map(str, [first, *names]), uses, strict=True)]
    return None


def _loosely(text: str) -> Any:
    """Prose may follow a value on the next line. A bare word is taken for a string."""
    try:
        return value_in(text, "")
    except InputError:
        if re.fullmatch(r"\w+", word := tidied(text)) and first_value(word) == word:
            return word
        raise


def _name_from(title: str) -> str:
    first, *rest = re.findall(r"[A-Za-z]+", title)[:4] or ["solve"]
    return first.lower() + "".join(map(str.title, rest)) if rest else "solve"
