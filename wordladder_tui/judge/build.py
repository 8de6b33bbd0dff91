"""From a learner's source to something that runs."""

import atexit
import re
import shutil
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordladder_tui.base.folders import cache_folder
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.output import Transcript
from wordladder_tui.judge.process import POLL_SECONDS, GuardedProcess
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.toolchains import JudgeError, Toolchain, filled
from wordladder_tui.lesson.problems import Problem, all_problems

BUILD_SECONDS = 180
BUILD_MEMORY = 3 << 30
_preparing: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)


class Program(NamedTuple):
    toolchain: Toolchain
    folder: Path
    command: list[str]


class CompileError(Exception):
    def __init__(self, output: str = "", reason: Phrase | None = None) -> None:
        self.output, self.reason = output, reason


@contextmanager
def built(
    toolchain: Toolchain, problem: Problem, source: str, progress: Progress
) -> Iterator[Program]:
    recipe, tool = toolchain.recipe, toolchain.tool
    for pattern, replacement in recipe.rewrites:
        source = re.sub(pattern, replacement, source)
    values = _values(toolchain, problem, source) | {"PREPARED": str(prepare(toolchain, progress))}
    with tempfile.TemporaryDirectory(prefix="wordladder-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for file, text in toolchain.harness.items():
            (folder / file).write_text(filled(text, values), encoding="utf-8")

        def compile_with(imports: str) -> str | None:
            prefix = filled(recipe.prefix, {"IMPORTS": imports})
            text = prefix + source + filled(recipe.suffix, values)
            (folder / recipe.source).write_text(text, encoding="utf-8", errors="replace")
            command = [filled(part, values) for part in tool.build]
            return _complaint(toolchain, command, folder, progress, say("judge.building"))

        complaint = compile_with("")
        if complaint and (imports := _missing_imports(toolchain, complaint)):
            complaint = compile_with(imports)
        if complaint:
            raise CompileError(complaint)
        yield Program(toolchain, folder, [filled(part, values) for part in tool.run])


def prepare(toolchain: Toolchain, progress: Progress) -> Path:
    """The slow part of a build that all solutions share, done once and kept."""
    if not toolchain.tool.prepare:
        return Path()
    step = say("judge.preparing", name=toolchain.language.name)
    lock = _preparing[toolchain.identity]
    while not lock.acquire(timeout=POLL_SECONDS):
        progress(step)
    try:
        folder = _writable_cache(cache_folder()) / toolchain.identity
        if not (folder / "ready").exists():
            _prepare_in(folder, toolchain, progress, step)
        return folder
    finally:
        lock.release()


def _prepare_in(folder: Path, toolchain: Toolchain, progress: Progress, step: Phrase) -> None:
    import fcntl  # Not on Windows, where the app must still open.

    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        # A precompiled header cannot be moved into place, so other copies of the app wait.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (folder / "ready").exists():
            return
        for file, text in toolchain.harness.items():
            (folder / file).write_text(text, encoding="utf-8")
        values = {"PROGRAM": toolchain.program, "PREPARED": str(folder)}
        command = [filled(part, values) for part in toolchain.tool.prepare]
        if complaint := _complaint(toolchain, command, folder, progress, step):
            raise broken(toolchain, complaint)
        (folder / "ready").touch()


def broken(toolchain: Toolchain, complaint: str) -> JudgeError:
    said = " ".join(complaint.split())[:200]
    facts = {"name": toolchain.language.name, "install": toolchain.recipe.install}
    return JudgeError(say("judge.broken", said=said, **facts))


def _writable_cache(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return _scratch_cache()
    return folder


@cache
def _scratch_cache() -> Path:
    name = tempfile.mkdtemp(prefix="wordladder-")
    atexit.register(shutil.rmtree, name, ignore_errors=True)
    return Path(name)


def _values(toolchain: Toolchain, problem: Problem, source: str) -> dict[str, str]:
    """What the harness and the commands need to know to call this solution."""
    name = problem.function
    spellings = [name, name[0].upper() + name[1:], re.sub("(?=[A-Z])", "_", name).lower()]
    values = {"FUNCTION": name, "NAMES": "|".join(spellings), "PROGRAM": toolchain.program}
    values["ARGUMENTS"] = ", ".join(
        f"input.{'list' if role == 'words' else 'word'}({index})"
        for index, role in enumerate(problem.rules.parameters)
    )
    comment = toolchain.language.comment
    blocks = r"|/\*(?s:.*?)\*/" if comment == "//" else ""
    code = re.sub(rf"""("(?:\\.|[^"\\\n])*")|{comment}.*{blocks}""", lambda m: m[1] or "", source)
    for entry in toolchain.recipe.entries:
        if found := re.search(filled(entry.pattern, values), code):
            return values | {"CALL": found.expand(entry.call)}
    reason = [problem.say("judge.no_function")]
    for other in all_problems():
        if other != problem and other.function in code:
            reason.append(say("judge.other_problem", title=other.title, id=other.id))
    raise CompileError(reason=Phrase.joined(reason))


def _missing_imports(toolchain: Toolchain, complaint: str) -> str:
    if not (imports := toolchain.recipe.imports):
        return ""
    missing = re.findall(imports.missing, complaint)
    wanted = (it for it in imports.packages if it.rpartition("/")[2] in missing)
    return "".join(filled(imports.statement, {"PACKAGE": package}) for package in wanted)


def _complaint(
    toolchain: Toolchain, command: Sequence[str], folder: Path, progress: Progress, step: Phrase
) -> str | None:
    """What a failed command printed. None if it succeeded, or if there is no command."""
    if not command:
        return None
    transcript, deadline = Transcript(), time.monotonic() + BUILD_SECONDS
    with GuardedProcess(command, folder, toolchain.recipe.env) as process:
        while (data := process.read()) is not None:
            transcript.add(data)
            progress(step)
            if time.monotonic() > deadline or process.usage().memory > BUILD_MEMORY:
                raise CompileError(transcript.text(), say("judge.build_stopped"))
    return None if process.exit_code == 0 else transcript.text() or f"exit {process.exit_code}"
