"""The slow part of a build that all solutions share, done once and kept."""

import atexit
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from wordladder_tui.base.folders import cache_folder, write_atomically
from wordladder_tui.base.strings import say
from wordladder_tui.judge.compiling import complaint_of
from wordladder_tui.judge.process import POLL_SECONDS
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.toolchains import BrokenToolchainError, Toolchain, filled

_RECEIPT = "receipt.json"


class _Receipt(msgspec.Struct):
    version: tuple[int, ...]
    files: dict[str, tuple[int, int]]
    """Each file's size and time."""


def prepare(toolchain: Toolchain, progress: Progress) -> Path:
    if not toolchain.tool.prepare:
        return Path()
    folder, step = _folder(toolchain), say("judge.preparing", name=toolchain.language.name)
    # A precompiled header cannot be moved into place, so other threads and copies of the app wait.
    lock = FileLock(f"{folder}.lock", timeout=POLL_SECONDS)
    while not _is_whole(folder):
        progress(step)
        with suppress(Timeout), lock:
            if _is_whole(folder):
                break
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(exist_ok=True)
            for file, text in toolchain.harness.items():
                (folder / file).write_text(text, encoding="utf-8")
            values = {"PROGRAM": toolchain.program, "PREPARED": str(folder)}
            command = [filled(part, values) for part in toolchain.tool.prepare]
            if complaint := complaint_of(toolchain, command, folder, progress, step):
                raise BrokenToolchainError(toolchain, complaint)
            receipt = _Receipt(toolchain.version(), _files(folder))
            write_atomically(folder / _RECEIPT, msgspec.json.encode(receipt))
            break
    return folder


def has_changed(toolchain: Toolchain) -> bool:
    """Whether another compiler answers behind the same launcher. It takes a process to ask."""
    receipt = _receipt(_folder(toolchain))
    return receipt is not None and receipt.version != toolchain.version()


def discard_prepared(toolchain: Toolchain) -> None:
    (_folder(toolchain) / _RECEIPT).unlink(missing_ok=True)


def _is_whole(folder: Path) -> bool:
    receipt = _receipt(folder)
    return receipt is not None and receipt.files == _files(folder)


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
