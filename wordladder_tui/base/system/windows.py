"""Windows. posix.py has the same names."""

import sys

assert sys.platform == "win32"

import ctypes
import errno
import os
import re
import shutil
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ctypes.wintypes import DWORD
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from wordladder_tui.base.system.windows_api import handle_of, kernel32

if TYPE_CHECKING:
    from wordladder_tui.base.system.windows_tree import ProcessTree

PROGRAM_SUFFIX = ".exe"
STARTING_SECONDS = 3.0
"""Added to the first case's time: a virus scanner holds up a program that is starting."""

_STANDARD_INPUT = -10
_LONGEST_PATH = 32_768
_PAUSES_FOR_A_READER = (0.005, 0.015, 0.03)
_CRASHES = {
    0x80000003: "Breakpoint",
    0xC0000005: "Access violation",
    0xC000001D: "Illegal instruction",
    0xC0000094: "Division by zero",
    0xC0000095: "Integer overflow",
    0xC00000FD: "Stack overflow",
    0xC0000374: "Heap corruption",
    0xC0000409: "Aborted",
}


def awake_seconds() -> float:
    """Python's monotonic clock runs on while Windows sleeps. The "unbiased" one does not."""
    ticks = ctypes.c_uint64()
    kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
    return ticks.value / 10_000_000


def start_tree(command: Sequence[str], folder: Path, env: Mapping[str, str]) -> "ProcessTree":
    # Imported here, so that a launch is spared psutil.
    from wordladder_tui.base.system.windows_tree import ProcessTree

    return ProcessTree(command, folder, env)


def crash_name(exit_code: int) -> str | None:
    return _CRASHES.get(exit_code)


def start_editor(command: str, file: Path) -> subprocess.Popen[bytes]:
    """A backslash is no escape here, and a lone path may have spaces and no quotes."""
    words = re.findall(r"""'([^']*)'|((?:"[^"]*"|\S)+)""", command)
    parts = [single or other.replace('"', "") for single, other in words]
    name, *options = [command] if shutil.which(command) else parts
    # Windows by itself looks only for an .exe, and `code` is code.cmd.
    program = shutil.which(name) or name
    arguments = [program, *options, str(file)]
    if Path(program).suffix.lower() in (".cmd", ".bat") and Path(program).exists():
        # cmd.exe runs these, and takes an & outside quotes for the start of another command.
        return subprocess.Popen(" ".join(f'"{it}"' for it in arguments), shell=True)
    return subprocess.Popen(arguments)


def replace_file(new: Path, old: Path) -> bool:
    """False if another program has it open. Most then still let it be written."""
    for pause in _PAUSES_FOR_A_READER:
        with suppress(PermissionError):
            new.replace(old)
            return True
        time.sleep(pause)
    return False


def is_closed_pipe(error: OSError) -> bool:
    """The C library reports one as an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return is_invalid or isinstance(error, BrokenPipeError)


def has_terminal() -> bool:
    """Textual draws on standard output here. isatty would take NUL for a terminal."""
    return _is_console(sys.stdin) and _is_console(sys.stdout)


def reopen_keyboard() -> None:
    os.dup2(os.open("CONIN$", os.O_RDWR), 0)
    kernel32.SetStdHandle(_STANDARD_INPUT, handle_of(0))


def _is_console(stream: TextIO | None) -> bool:
    if not (stream and stream.isatty()):
        return False
    return bool(kernel32.GetConsoleMode(handle_of(stream.fileno()), ctypes.byref(DWORD())))


def plain_path(path: Path) -> str:
    """The short form of a path outside ASCII, which eSpeak and MinGW's linker cannot open."""
    short = ctypes.create_unicode_buffer(_LONGEST_PATH)
    if str(path).isascii() or not kernel32.GetShortPathNameW(str(path), short, len(short)):
        return str(path)
    return str(short.value)
