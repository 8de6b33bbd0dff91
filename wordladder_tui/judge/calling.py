"""What a harness needs to know to call one solution. docs/content.md lists the names."""

import json
import re

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.compiling import CompileError
from wordladder_tui.judge.source import spellings
from wordladder_tui.judge.toolchains import Toolchain, filled
from wordladder_tui.problems.catalogue import all_problems
from wordladder_tui.problems.declarations import main_function
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.signature import Function, Signature
from wordladder_tui.problems.types import NODES, base_type, depth_of


def call_values(toolchain: Toolchain, problem: Problem, source: str) -> dict[str, str]:
    """Raises CompileError if the source has nothing to call."""
    signature, code = problem.inputs.signature, toolchain.language.without_comments(source)
    name, count = signature.function.name, len(signature.function.parameters)
    if problem.file.any_name and not signature.methods:
        name = main_function(code, toolchain.language, name, count)
    values = _values(toolchain, signature, name, code)
    for entry in toolchain.recipe.entries:
        if found := re.search(filled(entry.pattern, values), code):
            return values | {"CALL": found.expand(entry.call)}
    reason = [problem.say("judge.no_class" if signature.methods else "judge.no_function")]
    for other in all_problems():
        if other != problem and other.signature and _defines(code, other.signature):
            reason.append(say("judge.other_problem", title=other.title, id=other.id))
    raise CompileError(reason=Phrase.joined(reason))


def _defines(code: str, signature: Signature) -> bool:
    """A name such as `search` could be any helper's."""
    name = signature.function.name
    return not name.islower() and bool(re.search(rf"\b{name}\b", code))


def _values(toolchain: Toolchain, signature: Signature, name: str, code: str) -> dict[str, str]:
    recipe, function = toolchain.recipe, signature.function
    result = [*function.parameters].index(function.result_in) if function.result_in else -1
    names = name if signature.methods else spellings(name)
    called = {
        "names": names,
        "is_class": bool(signature.methods),
        "result": result,
        "types": {"": _node_types(function)} | {m.name: _node_types(m) for m in signature.methods},
    }
    methods = (
        {
            "FUNCTION": name,
            "NAME": method.name,
            "CAPITAL": method.name[0].upper() + method.name[1:],
            "ARGUMENTS": _arguments(toolchain, method),
        }
        for method in signature.methods
    )
    wanted = (node for node in NODES if node in signature.base_types or node in code)
    lacking = (n for n in wanted if not re.search(filled(recipe.defines, {"NAME": n}), code))
    return {
        "FUNCTION": name,
        "NAMES": names,
        "CALLED": json.dumps(called),
        "CLASS": str(int(bool(signature.methods))),
        "RESULT": str(result),
        "ARGUMENTS": _arguments(toolchain, function),
        "METHODS": "".join(filled(recipe.method, method) for method in methods),
        "SUPPLIED": "".join(toolchain.language.nodes[node] for node in lacking),
    }


def _arguments(toolchain: Toolchain, function: Function) -> str:
    types = (toolchain.language.names_of(kind).name for kind in function.parameters.values())
    return ", ".join(
        filled(toolchain.recipe.argument, {"TYPE": name, "INDEX": str(index)})
        for index, name in enumerate(types)
    )


def _node_types(function: Function) -> list[tuple[str, int]]:
    """Each parameter's base type and depth, if any holds nodes."""
    types = [(base_type(kind), depth_of(kind)) for kind in function.parameters.values()]
    return types if any(base in NODES for base, _ in types) else []
