"""A child process that cannot outlive its caller. It stops accidents; it is no sandbox."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from wordladder_tui.base.system import system

POLL_SECONDS = 0.02
_MEMBERS_SECONDS = 0.1


class Usage(NamedTuple):
    memory: int = 0
    cpu_seconds: float = 0.0


class GuardedProcess:
    def __init__(self, command: Sequence[str], folder: Path, env: Mapping[str, str]) -> None:
        self._tree = system.start_tree(command, folder, {**os.environ, **env, "NO_COLOR": "1"})
        self._members, self._members_seen = self._tree.members(), time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._tree.kill()

    @property
    def exit_code(self) -> int | None:
        return self._tree.head.returncode

    def read(self) -> bytes | None:
        """What was printed within one poll, or None when the process has ended and said all."""
        if self._tree.head.poll() is None:
            return self._tree.read(POLL_SECONDS)
        return self._tree.read(0) or None

    def usage(self) -> Usage:
        """Resident memory and processor time, over the process and its descendants."""
        if time.monotonic() - self._members_seen > _MEMBERS_SECONDS:
            self._members, self._members_seen = self._tree.members(), time.monotonic()
        memory, seconds = 0, 0.0
        for member in self._members:
            with suppress(psutil.Error, OSError):
                memory += member.memory_info().rss
                seconds += sum(member.cpu_times()[:4])
        return Usage(memory, seconds)
