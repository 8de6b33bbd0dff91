"""Linux and macOS. windows.py has the same names."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordladder_tui.base.system.posix_tree import ProcessTree

PROGRAM_SUFFIX = ""
STARTING_SECONDS = 0.0


def awake_seconds() -> float:
    """A clock that stands still while the computer sleeps."""
    return time.monotonic()


def start_tree(command: Sequence[str], folder: Path, env: Mapping[str, str]) -> "ProcessTree":
    # Imported here, so that a launch is spared psutil.
    from wordladder_tui.base.system.posix_tree import ProcessTree

    return ProcessTree(command, folder, env)


def crash_name(exit_code: int) -> str | None:
    """None if the program chose to end."""
    return signal.strsignal(-exit_code) if exit_code < 0 else None


def start_editor(command: str, file: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen([*shlex.split(command), file])


def replace_file(new: Path, old: Path) -> bool:
    with suppress(FileNotFoundError):
        shutil.copymode(old, new)
    new.replace(old)
    return True


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError)


def has_terminal() -> bool:
    """Whether the streams that Textual reads and draws on lead to one."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def reopen_keyboard() -> None:
    os.dup2(os.open("/dev/tty", os.O_RDWR), 0)


def plain_path(path: Path) -> str:
    """The path, in a form that a C program can open."""
    return str(path)
