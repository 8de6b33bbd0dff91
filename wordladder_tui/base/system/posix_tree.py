"""A process and its descendants, as a process group."""

import os
import select
import signal
import subprocess
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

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


class ProcessTree:
    def __init__(self, command: Sequence[str], folder: Path, env: Mapping[str, str]) -> None:
        self._mark = uuid.uuid4().hex
        self._known = set(psutil.pids())
        self.head = subprocess.Popen(
            ["/bin/sh", "-c", _LIFELINE, "sh", *command],
            cwd=folder,
            env={**env, _MARKER: self._mark},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self._known.add(self.head.pid)
        self._members = {self.head.pid: psutil.Process(self.head.pid)}

    def members(self) -> list[psutil.Process]:
        """Only new processes are read: reading them all is slow on a busy desktop."""
        earlier, self._known = self._known, set(psutil.pids())
        self._members = {pid: it for pid, it in self._members.items() if pid in self._known}
        for pid in sorted(self._known - earlier):
            with suppress(psutil.Error, OSError):
                new = psutil.Process(pid)
                # An orphan that left the group still carries the mark in its environment.
                if new.ppid() in self._members or new.environ().get(_MARKER) == self._mark:
                    self._members[pid] = new
        return list(self._members.values())

    def read(self, seconds: float) -> bytes:
        """What has been printed, waiting up to `seconds` for some or for the end."""
        assert self.head.stdout
        pipe = self.head.stdout.fileno()
        if select.select([pipe], [], [], seconds)[0]:
            if data := os.read(pipe, 1 << 20):
                return data
            with suppress(subprocess.TimeoutExpired):
                self.head.wait(seconds)
        return b""

    def kill(self) -> None:
        with self.head:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.head.pid, signal.SIGKILL)
            for member in self.members():
                with suppress(psutil.Error):
                    member.kill()
