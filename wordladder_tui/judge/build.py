"""From a learner's source to something that runs."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.judge.calling import call_values
from wordladder_tui.judge.compiling import Compiled, CompileError, run_tool
from wordladder_tui.judge.preparing import prepare
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.source import as_plain_code
from wordladder_tui.judge.toolchains import Toolchain, filled


class Program(NamedTuple):
    toolchain: Toolchain
    referee: Referee
    folder: Path
    command: list[str]
    checks: tuple[str, ...]
    warnings: str
    """What the compiler printed."""


@contextmanager
def refused_if_the_system_fails() -> Iterator[None]:
    """As on a full disk, or where no process can be started."""
    try:
        yield
    except OSError as error:
        raise RefusalError(say("judge.cannot_run", reason=error.strerror)) from None


@contextmanager
def built(toolchain: Toolchain, referee: Referee, source: str) -> Iterator[Program]:
    recipe, tool, progress = toolchain.recipe, toolchain.tool, referee.progress
    source = as_plain_code(source)
    for pattern, replacement in recipe.rewrites:
        source = re.sub(pattern, replacement, source)
    values = call_values(toolchain, referee.problem, source)
    prepared = prepare(toolchain, progress)
    values["PREPARED"] = system.plain_path(prepared.folder)
    with tempfile.TemporaryDirectory(prefix="wordladder-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for file, text in toolchain.harness.items():
            (folder / file).write_text(filled(text, values), encoding="utf-8")

        def compile_with(imports: str) -> Compiled:
            prefix = filled(recipe.prefix, {"IMPORTS": imports})
            text = prefix + source + filled(recipe.suffix, values)
            (folder / recipe.source).write_bytes(text.encode(errors="replace"))
            command = toolchain.command(tool.build, values, prepared.checks)
            return run_tool(toolchain, command, folder, progress, say("judge.building"))

        compiled = compile_with("")
        if not compiled.succeeded and (imports := _missing_imports(toolchain, compiled.output)):
            compiled = compile_with(imports)
        if not compiled.succeeded:
            raise CompileError(compiled.output)
        command = toolchain.command(tool.run, values)
        yield Program(toolchain, referee, folder, command, prepared.checks, compiled.output)


def _missing_imports(toolchain: Toolchain, complaint: str) -> str:
    if not (imports := toolchain.recipe.imports):
        return ""
    missing = re.findall(imports.missing, complaint)
    wanted = (it for it in imports.packages if it.rpartition("/")[2] in missing)
    return "".join(filled(imports.statement, {"PACKAGE": package}) for package in wanted)
