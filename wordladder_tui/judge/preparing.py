"""The slow part of a build that all solutions share, done once and kept."""

import atexit
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock, Timeout

from wordladder_tui.base.folders import cache_folder, write_atomically
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.judge.compiling import run_tool
from wordladder_tui.judge.process import POLL_SECONDS
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.toolchains import BrokenToolchainError, Toolchain

_RECEIPT = "receipt.json"


class _Receipt(msgspec.Struct):
    version: tuple[int, ...]
    files: dict[str, tuple[int, int]]
    """Each file's size and time."""
    checks: tuple[str, ...]


class Prepared(NamedTuple):
    folder: Path = Path()
    checks: tuple[str, ...] = ()
    """The tool's checks that work on this machine."""


def prepare(toolchain: Toolchain, progress: Progress) -> Prepared:
    if not toolchain.tool.prepare:
        return Prepared()
    folder, step = _folder(toolchain), say("judge.preparing", name=toolchain.language.name)
    # A precompiled header cannot be moved into place, so other threads and copies of the app wait.
    lock = FileLock(f"{folder}.lock", timeout=POLL_SECONDS)
    while not (receipt := _whole_receipt(folder)):
        progress(step)
        with suppress(Timeout), lock:
            receipt = _whole_receipt(folder) or _make(toolchain, folder, progress, step)
            break
    return Prepared(folder, receipt.checks)


def _make(toolchain: Toolchain, folder: Path, progress: Progress, step: Phrase) -> _Receipt:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    for file, text in toolchain.harness.items():
        (folder / file).write_text(text, encoding="utf-8")
    tool, values = toolchain.tool, {"PREPARED": system.plain_path(folder)}

    def works(check: str) -> bool:
        commands = (toolchain.command(it, values, [check]) for it in (tool.try_check, tool.run))
        return all(run_tool(toolchain, it, folder, progress, step).succeeded for it in commands)

    checks = tuple(filter(works, tool.checks))
    made = run_tool(
        toolchain, toolchain.command(tool.prepare, values, checks), folder, progress, step
    )
    if not made.succeeded:
        raise BrokenToolchainError(toolchain, made.output)
    receipt = _Receipt(toolchain.version(), _files(folder), checks)
    write_atomically(folder / _RECEIPT, msgspec.json.encode(receipt))
    return receipt


def has_changed(toolchain: Toolchain) -> bool:
    """Whether another compiler answers behind the same launcher. It takes a process to ask."""
    receipt = _receipt(_folder(toolchain))
    return receipt is not None and receipt.version != toolchain.version()


def discard_prepared(toolchain: Toolchain) -> None:
    (_folder(toolchain) / _RECEIPT).unlink(missing_ok=True)


def _whole_receipt(folder: Path) -> _Receipt | None:
    receipt = _receipt(folder)
    return receipt if receipt and receipt.files == _files(folder) else None


def _receipt(folder: Path) -> _Receipt | None:
    try:
        return msgspec.json.decode((folder / _RECEIPT).read_bytes(), type=_Receipt)
    except (OSError, msgspec.DecodeError):
        return None


def _files(folder: Path) -> dict[str, tuple[int, int]]:
    paths = (it for it in folder.rglob("*") if it.is_file() and it.name != _RECEIPT)
    return {it.name: (it.stat().st_size, it.stat().st_mtime_ns) for it in paths}


def _folder(toolchain: Toolchain) -> Path:
    return _writable_cache(cache_folder()) / toolchain.identity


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
