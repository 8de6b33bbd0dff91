"""A child process that cannot outlive its caller. It stops accidents; it is no sandbox."""

import os
import select
import signal
import subprocess
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

POLL_SECONDS = 0.02
_FAMILY_SECONDS = 0.1
_MARKER = "WORDLADDER_RUN"
# Standard input is a pipe that only this process holds open. However this process ends, the pipe
# closes, and the watcher in the background kills the whole group. The stack is as large as macOS
# allows, because a recursive search may go one call deeper for each of 90,000 cells.
_LIFELINE = """
exec 3<&0 </dev/null
( read _ <&3; kill -KILL 0 ) >/dev/null 2>&1 &
ulimit -c 0
ulimit -s 65000 2>/dev/null
exec "$@" 3<&-
"""


class Usage(NamedTuple):
    memory: int = 0
    cpu_seconds: float = 0.0


class GuardedProcess:
    def __init__(self, command: Sequence[str], folder: Path, env: Mapping[str, str]) -> None:
        self._mark = uuid.uuid4().hex
        self._known = set(psutil.pids())
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", _LIFELINE, "sh", *command],
            cwd=folder,
            env={**os.environ, **env, "NO_COLOR": "1", _MARKER: self._mark},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self._known.add(self._process.pid)
        self._family = {self._process.pid: psutil.Process(self._process.pid)}
        self._family_seen = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._find_family()
            for member in self._family.values():
                with suppress(psutil.Error):
                    member.kill()

    def _find_family(self) -> None:
        """Only new processes are read: reading them all is slow on a busy desktop."""
        earlier, self._known = self._known, set(psutil.pids())
        self._family = {pid: it for pid, it in self._family.items() if pid in self._known}
        for pid in sorted(self._known - earlier):
            with suppress(psutil.Error, OSError):
                new = psutil.Process(pid)
                # An orphan that left the group still carries the mark in its environment.
                if new.ppid() in self._family or new.environ().get(_MARKER) == self._mark:
                    self._family[pid] = new

    @property
    def exit_code(self) -> int | None:
        return self._process.returncode

    def read(self) -> bytes | None:
        """What was printed within one poll, or None when the process has ended and said all."""
        assert self._process.stdout
        pipe = self._process.stdout.fileno()
        ended = self._process.poll() is not None
        if select.select([pipe], [], [], 0 if ended else POLL_SECONDS)[0]:
            if data := os.read(pipe, 1 << 20):
                return data
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(POLL_SECONDS)
        return None if ended else b""

    def usage(self) -> Usage:
        """Resident memory and processor time, over the process and its descendants."""
        if time.monotonic() - self._family_seen > _FAMILY_SECONDS:
            self._family_seen = time.monotonic()
            self._find_family()
        memory, seconds = 0, 0.0
        for member in self._family.values():
            with suppress(psutil.Error):
                memory += member.memory_info().rss
                seconds += sum(member.cpu_times()[:4])
        return Usage(memory, seconds)
