"""What each system does in its own way."""

import os
import subprocess
import sys
import time

import pytest

from tests.systems import only_on_windows
from wordladder_tui.base.folders import write_atomically
from wordladder_tui.base.system import system
from wordladder_tui.practice.timer import Clock

EDITOR = "import sys, pathlib; pathlib.Path(sys.argv[-1]).write_text('|'.join(sys.argv[1:-1]))"


@pytest.fixture
def folder(tmp_path):
    """With a name that trips up a shell."""
    (folder := tmp_path / "R&D (new) tools").mkdir()
    (folder / "edit.py").write_text(EDITOR)
    return folder


def edited_by(command, file):
    with system.start_editor(command, file) as editor:
        assert editor.wait(60) == 0
    return file.read_text()


@pytest.mark.parametrize("quote", ["'", '"'])
def test_an_editor_gets_its_options_and_the_file(folder, quote):
    command = f'{sys.executable} {quote}{folder / "edit.py"}{quote} -n --title="a b"'
    assert edited_by(command, folder / "草稿.py") == "-n|--title=a b"


@only_on_windows
@pytest.mark.parametrize(
    ("command", "options"),
    [("{}\\code.cmd", ""), ('"{}\\code.cmd" --wait', "--wait"), ("code --wait", "--wait")],
)
def test_an_editor_may_be_a_cmd_file(tmp_path, monkeypatch, command, options):
    (folder := tmp_path / "Program Files").mkdir()
    (folder / "edit.py").write_text(EDITOR)
    (folder / "code.cmd").write_text(f'@"{sys.executable}" "%~dp0edit.py" %*\n')
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    assert edited_by(command.format(folder), tmp_path / "R&D.py") == options


def test_a_missing_editor_is_an_error_that_the_app_reports(folder):
    with pytest.raises(FileNotFoundError):
        system.start_editor("no-such-editor.cmd --wait", folder / "draft.py")


def test_a_file_is_saved_while_another_program_reads_it(folder):
    file = folder / "edit.py"
    with file.open("rb"):
        write_atomically(file, b"short")
    assert (file.read_bytes(), list(folder.iterdir())) == (b"short", [file])


def test_time_awake_is_in_seconds():
    before, began = Clock().awake(), time.perf_counter()
    while Clock().awake() - before < 0.1:
        assert time.perf_counter() - began < 30
    assert time.perf_counter() - began > 0.05


@only_on_windows
def test_the_clock_that_counts_sleep_is_not_used(monkeypatch):
    before, monotonic = Clock().awake(), time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + 3600)
    assert Clock().awake() - before < 60


@only_on_windows
def test_the_console_is_taken_back_after_a_piped_list(tmp_path):
    """Elsewhere this is tested through the app, on a pseudo-terminal."""
    script = f"""
import os, pathlib, sys
from wordladder_tui.base.system import system
os.dup2(os.open("CONOUT$", os.O_RDWR), 1)
seen = [sys.stdin.read(), system.has_terminal()]
system.reopen_keyboard()
pathlib.Path({str(tmp_path / "seen")!r}).write_text(repr([*seen, system.has_terminal()]))
"""
    own_console = subprocess.CREATE_NO_WINDOW
    command = [sys.executable, "-c", script]
    subprocess.run(command, input=b"ab bb", capture_output=True, creationflags=own_console)
    assert (tmp_path / "seen").read_text() == "['ab bb', False, True]"


def test_the_null_device_is_no_terminal(program):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    done = subprocess.run([program], **streams, timeout=60)
    assert (done.returncode, b"needs a terminal" in done.stderr) == (2, True)
