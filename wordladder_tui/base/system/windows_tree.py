"""A process and its descendants, as a job object."""

import sys

assert sys.platform == "win32"

import ctypes
import msvcrt
import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from ctypes import byref, c_int64, c_size_t, sizeof
from ctypes.wintypes import DWORD, HANDLE
from pathlib import Path

import psutil

from wordladder_tui.base.system.windows_api import handle_of, kernel32

_SUSPENDED = 0x4
_SET_QUOTA, _TERMINATE = 0x100, 0x1
_NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x400, 0x2000
_PROCESS_LIST, _EXTENDED_LIMITS = 3, 9
# The pipe is polled, so the usual 4 KB would hold up a program that prints.
_PIPE_BYTES, _PEEK_SECONDS = 1 << 20, 0.002
_DYING_SECONDS = 2

kernel32.CreateJobObjectW.restype = kernel32.OpenProcess.restype = HANDLE


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

    _fields_ = [
        ("times", c_int64 * 2),
        ("flags", DWORD),
        ("working_set", c_size_t * 2),
        ("processes", DWORD),
        ("affinity", c_size_t),
        ("priorities", DWORD * 2),
        ("transfers", c_int64 * 6),
        ("memory", c_size_t * 4),
    ]


class _ProcessList(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST"""

    _fields_ = [("assigned", DWORD), ("listed", DWORD), ("ids", c_size_t * 1024)]


class ProcessTree:
    """Only this process holds the job. However it ends, Windows then kills all that is in it."""

    def __init__(self, command: Sequence[str], folder: Path, env: Mapping[str, str]) -> None:
        with ExitStack() as held:
            self._job = HANDLE(_checked(kernel32.CreateJobObjectW(None, None)))
            held.callback(kernel32.CloseHandle, self._job)
            limits = _Limits(flags=_KILL_ON_CLOSE | _NO_CRASH_DIALOG)
            setting = (_EXTENDED_LIMITS, byref(limits), sizeof(limits))
            _checked(kernel32.SetInformationJobObject(self._job, *setting))
            self._pipe, their_end = _roomy_pipe()
            held.callback(os.close, self._pipe)
            with os.fdopen(their_end, "wb") as output:
                self.head = subprocess.Popen(
                    # Windows would look for ./solution in our folder, not in the child's.
                    [folder / command[0], *command[1:]],
                    cwd=folder,
                    env=env,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    # It must start no child before it is in the job, and keep off our console.
                    creationflags=_SUSPENDED | subprocess.CREATE_NO_WINDOW,
                )
            held.callback(self.head.wait)
            held.callback(self.head.kill)
            rights = _SET_QUOTA | _TERMINATE
            process = HANDLE(_checked(kernel32.OpenProcess(rights, False, self.head.pid)))
            held.callback(kernel32.CloseHandle, process)
            _checked(kernel32.AssignProcessToJobObject(self._job, process))
            psutil.Process(self.head.pid).resume()
            self._held = held.pop_all()

    def members(self) -> list[psutil.Process]:
        found, members = _ProcessList(), []
        question = (_PROCESS_LIST, byref(found), sizeof(found))
        kernel32.QueryInformationJobObject(self._job, *question, None)
        for pid in found.ids[: found.listed]:
            with suppress(psutil.Error, OSError):
                members.append(psutil.Process(pid))
        return members

    def read(self, seconds: float) -> bytes:
        """What has been printed, waiting up to `seconds` for some or for the end."""
        deadline, waiting = time.monotonic() + seconds, DWORD()
        while True:
            # First, so that small prints are read many at a time.
            time.sleep(min(seconds, _PEEK_SECONDS))
            kernel32.PeekNamedPipe(handle_of(self._pipe), None, 0, None, byref(waiting), None)
            if waiting.value:
                return os.read(self._pipe, waiting.value)
            if time.monotonic() >= deadline or self.head.poll() is not None:
                return b""

    def kill(self) -> None:
        with self._held:
            members = self.members()
            kernel32.TerminateJobObject(self._job, 1)
            # Their folder cannot be removed until they are gone.
            with suppress(psutil.Error, OSError):
                psutil.wait_procs(members, _DYING_SECONDS)


def _roomy_pipe() -> tuple[int, int]:
    reading, writing = HANDLE(), HANDLE()
    _checked(kernel32.CreatePipe(byref(reading), byref(writing), None, _PIPE_BYTES))
    assert reading.value and writing.value
    return msvcrt.open_osfhandle(reading.value, 0), msvcrt.open_osfhandle(writing.value, 0)


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
