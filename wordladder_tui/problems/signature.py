"""What the judge calls: a function, or a class with a list of calls.

It is written as `twoSum(nums: int[], target: int) -> int[]`. A parameter's name after the arrow
means that the result is left in it. A class has a line for its constructor, then one a method.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import plain
from wordladder_tui.problems.puzzle import Arguments
from wordladder_tui.problems.types import (
    NODES,
    MisfitError,
    as_answer,
    as_input,
    base_type,
    checked_type,
    owner_of,
)

OPERATIONS, ARGUMENTS = "operations", "arguments"
"""The keys of a class's case."""
_NAME = r"[A-Za-z_][A-Za-z0-9_]{0,99}"
_DECLARATION = re.compile(rf"({_NAME})\s*\(([^()]*)\)(?:\s*->\s*(.+))?")
_PARAMETER = re.compile(rf"({_NAME})\s*:\s*(.+)")


class Function(NamedTuple):
    name: str
    parameters: dict[str, str]
    """Each name with its type."""
    returns: str = ""
    result_in: str = ""
    """The parameter that holds the result, if nothing is returned."""

    def __str__(self) -> str:
        parameters = ", ".join(f"{name}: {kind}" for name, kind in self.parameters.items())
        result = self.returns or self.result_in
        return f"{self.name}({parameters})" + (result and f" -> {result}")

    @property
    def result_type(self) -> str:
        return self.returns or self.parameters.get(self.result_in, "")

    def checked(self, values: Sequence[Any]) -> Arguments:
        if len(values) != len(self.parameters):
            raise InputError("wrong_count", name=self.name, count=len(self.parameters))
        arguments = {}
        for (name, kind), value in zip(self.parameters.items(), values, strict=True):
            try:
                arguments[name] = as_input(value, kind)
            except MisfitError as error:
                raise InputError("not_of_type", name=name, type=kind, value=error.shown) from None
            if (owner := owner_of(kind)) and arguments[owner].count(value) != 1:
                raise InputError("no_such_node", name=name, owner=owner)
        return arguments


class Signature(NamedTuple):
    function: Function
    """Or the constructor."""
    methods: tuple[Function, ...] = ()

    def __str__(self) -> str:
        return "\n".join(map(str, self.functions))

    @property
    def functions(self) -> tuple[Function, ...]:
        return self.function, *self.methods

    @property
    def parameters(self) -> dict[str, str]:
        """The keys of a case, with their types. A class's arguments have no single type."""
        return {OPERATIONS: "string[]", ARGUMENTS: ""} if self.methods else self.function.parameters

    @property
    def base_types(self) -> set[str]:
        return {
            base_type(kind)
            for function in self.functions
            for kind in (*function.parameters.values(), function.returns)
        }

    def checked(self, values: Sequence[Any]) -> Arguments:
        """A case that fits the types. Raises InputError."""
        if not self.methods:
            return self.function.checked(values)
        methods = {method.name: method for method in self.methods}
        match values:
            case [[self.function.name, *names], [*calls]] if len(calls) == len(names) + 1:
                pass
            case _:
                raise InputError("not_calls", name=self.function.name)
        called, given = [self.function], []
        for name in map(str, names):
            if name not in methods:
                raise InputError("unknown_choice", name=name, choices=", ".join(methods))
            called.append(methods[name])
        for function, call in zip(called, calls, strict=True):
            if not isinstance(call, list | None):
                raise InputError("not_calls", name=self.function.name)
            given.append(list(function.checked(call or ()).values()))
        return {OPERATIONS: values[0], ARGUMENTS: given}

    def answer_from(self, written: Any, operations: Sequence[str] = ()) -> Any:
        """What a harness wrote, in the form of an expected answer. Raises MisfitError."""
        if not self.methods:
            # Where the types were guessed, a list of nodes may pass for a list of numbers.
            is_no_node = written is None and not self.base_types.isdisjoint(NODES)
            kind = self.function.result_type
            return [] if is_no_node and kind == "int[]" else as_answer(written, kind)
        if not isinstance(written, list) or len(written) != len(operations):
            raise MisfitError(written, "[]")
        returns = {method.name: method.returns for method in self.methods}
        return [
            as_answer(value, returns[name]) if returns.get(name) else None
            for name, value in zip(operations, written, strict=True)
        ]


def parse_signature(text: str) -> Signature:
    """Raises InputError."""
    lines = [line.strip() for line in plain(text).splitlines() if line.strip()] or [""]
    first, *methods = map(_function, lines)
    if not methods and not first.result_type:
        raise InputError("no_result", name=first.name)
    names = [function.name for function in (first, *methods)]
    if methods and (first.returns or len(set(names)) < len(names)):
        raise InputError("bad_signature", line=lines[0])
    if methods and any(function.result_in for function in (first, *methods)):
        raise InputError("bad_signature", line=lines[0])
    return Signature(first, tuple(methods))


def _function(line: str) -> Function:
    declared = _DECLARATION.fullmatch(line)
    parts = declared[2].split(",") if declared and declared[2].strip() else []
    found = [_PARAMETER.fullmatch(part.strip()) for part in parts]
    parameters = {match[1]: checked_type(match[2]) for match in found if match}
    if not declared or len(parameters) < len(parts):
        raise InputError("bad_signature", line=line)
    result = (declared[3] or "").strip()
    returns = "" if result in ("", "void", *parameters) else checked_type(result)
    kinds = [*parameters.values(), returns]
    for place, kind in enumerate(kinds):
        earlier = dict([*parameters.items()][:place])
        if owner_of(kind) and earlier.get(owner_of(kind)) != base_type(kind):
            raise InputError("bad_signature", line=line)
    return Function(declared[1], parameters, returns, result if result in parameters else "")
