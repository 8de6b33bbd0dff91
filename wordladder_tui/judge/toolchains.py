"""How each language is found, built and run, as its content folder describes it."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.folders import cache_folder
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import SYSTEM, System, system
from wordladder_tui.judge.cache import fingerprint
from wordladder_tui.problems.languages import CodeLanguage


class Tool(Struct, frozen=True, forbid_unknown_fields=True):
    programs: tuple[str, ...]
    run: tuple[str, ...]
    build: tuple[str, ...] = ()
    prepare: tuple[str, ...] = ()
    version: tuple[str, ...] = ("--version",)
    minimum: tuple[int, ...] = ()
    recommended: tuple[int, ...] = ()
    checks: dict[str, tuple[str, ...]] = {}
    try_check: tuple[str, ...] = ()
    windows_run: tuple[str, ...] = ()
    windows_build_flags: tuple[str, ...] = ()

    def on_this_system(self) -> "Tool":
        if SYSTEM != "windows":
            return self
        build = self.build + self.windows_build_flags
        return structs.replace(self, run=self.windows_run or self.run, build=build)


class EntryPoint(Struct, frozen=True, forbid_unknown_fields=True):
    pattern: str
    call: str


class Imports(Struct, frozen=True, forbid_unknown_fields=True):
    missing: str
    statement: str
    packages: tuple[str, ...]


class Complaint(Struct, frozen=True, forbid_unknown_fields=True):
    """Output of a failure that is better put in plain words."""

    pattern: str
    means: Literal["too_old", "no_library", "signature", "hidden"]
    needs: tuple[int, ...] = ()


class Crashes(Struct, frozen=True, forbid_unknown_fields=True):
    """How to read what a compiler's checks report."""

    report: str
    causes: dict[str, str]
    unset_variable: str


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """A toolchain.toml. docs/content.md explains each key."""

    install: dict[System, Phrase]
    source: str
    harness: tuple[str, ...]
    entries: tuple[EntryPoint, ...]
    error_line: str
    out_of_memory: str
    slack: int
    tools: tuple[Tool, ...]
    argument: str = ""
    method: str = ""
    defines: str = ""
    prefix: str = ""
    suffix: str = ""
    rewrites: tuple[tuple[str, str], ...] = ()
    imports: Imports | None = None
    env: dict[str, str] = {}
    complaints: tuple[Complaint, ...] = ()
    crashes: Crashes | None = None

    def __post_init__(self) -> None:
        if missing := {*get_args(System)} - {*self.install}:
            raise ValueError(f"install has no advice for {min(missing)}")

    @property
    def advice(self) -> Phrase:
        return self.install[SYSTEM]


class BrokenToolchainError(RefusalError):
    """It fails on code that is known to be right."""

    def __init__(self, toolchain: "Toolchain", complaint: str) -> None:
        self.complaint = said = " ".join(complaint.split())[:200]
        paths = (system.plain_path(Path(it)) for it in (cache_folder(), tempfile.gettempdir()))
        is_the_path = SYSTEM == "windows" and not all(path.isascii() for path in paths)
        advice = say("judge.plain_folders") if is_the_path else toolchain.recipe.advice
        name = toolchain.language.name
        super().__init__(say("judge.broken", said=said, name=name, install=advice))


@dataclass(frozen=True)
class Toolchain:
    language: CodeLanguage
    recipe: Recipe
    tool: Tool
    program: str

    @cached_property
    def harness(self) -> dict[str, str]:
        return {Path(it).name: content.read(f"languages/{it}") for it in self.recipe.harness}

    @cached_property
    def identity(self) -> str:
        """Changes when the compiler, the recipe or the harness does."""
        program = Path(self.program).resolve()
        made_of = (program, program.stat().st_mtime_ns, self.recipe, self.harness)
        return f"{self.language.id}-{fingerprint(*made_of)}"

    def command(
        self, template: Sequence[str], values: Mapping[str, str], checks: Iterable[str] = ()
    ) -> list[str]:
        """With each @NAME@ filled, and the flags of these checks in place of @CHECKS@."""
        flags = [flag for name in checks for flag in self.tool.checks[name]]
        program = system.plain_path(Path(self.program))
        known = {"PROGRAM": program, "EXE": system.PROGRAM_SUFFIX, "PATHSEP": os.pathsep, **values}
        return [
            filled(word, known)
            for part in template
            for word in (flags if part == "@CHECKS@" else [part])
        ]

    def version(self) -> tuple[int, ...]:
        """Empty if the program does not run."""
        try:
            said = subprocess.check_output(
                [self.program, *self.tool.version],
                stdin=subprocess.DEVNULL,
                stderr=subprocess.STDOUT,
                timeout=30,
            )
        except (OSError, subprocess.SubprocessError):
            return ()
        found = re.search(rb'\d+(?:\.\d+)+|(?<=")\d+', said)
        return tuple(map(int, found[0].split(b"."))) if found else ()


@cache
def recipe_for(language: CodeLanguage) -> Recipe:
    return content.load(f"languages/{language.id}/toolchain.toml", Recipe)


def find_toolchain(language: CodeLanguage) -> Toolchain:
    recipe = recipe_for(language)
    # pipx puts only this package's own command on PATH, not the Deno that its extra installs.
    path = os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")])
    for tool in recipe.tools:
        names = (filled(name, {"PYTHON": sys.executable}) for name in tool.programs)
        programs = list(filter(None, (shutil.which(name, path=path) for name in names)))
        for program in programs:
            found = str(Path(program).absolute())
            toolchain = Toolchain(language, recipe, tool.on_this_system(), found)
            # macOS has a `java` that only says there is none. Asking takes a process, so the
            # last choice is taken on trust.
            is_trusted = program == programs[-1] and not tool.minimum
            if is_trusted or toolchain.version() >= (tool.minimum or (0,)):
                return toolchain
    raise RefusalError(say("judge.missing", name=language.name, install=recipe.advice))


def filled(template: str, values: Mapping[str, str]) -> str:
    """Replace each @NAME@ that has a value."""
    return re.sub(r"@([A-Z]+)@", lambda match: values.get(match[1], match[0]), template)


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
