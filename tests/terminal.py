"""The installed command on a real pseudo-terminal."""

import os
import select
import signal
import struct
import subprocess
import time

import pyte
import pytest

from tests.systems import WINDOWS

if not WINDOWS:
    import fcntl
    import pty
    import termios


def _take_the_terminal():
    fcntl.ioctl(2, termios.TIOCSCTTY, 0)
    # A test run in the background or under nohup would pass on its deafness to these.
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, arguments, env=None, size=(80, 24), **streams):
        if WINDOWS:
            pytest.skip("Windows has no pseudo-terminal")
        self.fd, self.device = pty.openpty()
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", *size[::-1], 0, 0))
        self.modes_before = termios.tcgetattr(self.device)
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.process = subprocess.Popen(
            list(map(str, arguments)),
            env=os.environ | {"TERM": "xterm-256color"} | (env or {}),
            start_new_session=True,
            preexec_fn=_take_the_terminal,
            **dict.fromkeys(["stdin", "stdout", "stderr"], self.device) | streams,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def read(self, seconds):
        if not select.select([self.fd], [], [], seconds)[0]:
            return b""
        data = os.read(self.fd, 1 << 16)
        self.output += data
        self._stream.feed(data)
        return data

    def wait_for(self, text):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            if text in self.text:
                return
            assert self.read(0.1) or self.process.poll() is None, self.text
        raise AssertionError(self.text)

    def send(self, keys):
        os.write(self.fd, keys.encode())

    def finish(self):
        """The exit code, once the terminal is seen to be as it was."""
        deadline = time.monotonic() + 60
        while self.read(0.05) or self.process.poll() is None:
            assert time.monotonic() < deadline, self.text
        assert termios.tcgetattr(self.device) == self.modes_before
        assert self.output.count(b"\x1b[?1049h") == self.output.count(b"\x1b[?1049l")
        assert b"Traceback" not in self.output
        return self.process.returncode

    def hang_up(self):
        if self.fd is not None:
            os.close(self.fd)
            os.close(self.device)
            self.fd = None
