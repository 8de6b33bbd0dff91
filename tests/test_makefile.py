"""Setting up, among stand-ins for the Pythons that a laptop may have."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("make"), reason="needs make and a shell"
)


@pytest.fixture
def clone(tmp_path):
    """As Apple's Python 3.9 left it."""
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[1] / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in ("old", ".venv/bin/python", ".venv/bin/pip"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / ".venv/.app").touch()
    return tmp_path


def make(clone, *arguments):
    return subprocess.run(["make", *arguments], cwd=clone, capture_output=True, encoding="utf-8")


def test_an_old_python_is_told_how_to_get_a_new_one(clone):
    done = make(clone, "run", "PYTHON=./old")
    assert (done.returncode, "brew install python" in done.stderr) == (2, True)


def test_a_newer_python_is_found_and_replaces_the_old_environment(clone):
    assert "-m venv" in make(clone, "--dry-run", "run").stdout
    assert make(clone, "venv", f"PYTHON=./old missing {sys.executable}").returncode == 0
    planned = make(clone, "--dry-run", "run").stdout
    assert ("pip install" in planned, "-m venv" in planned) == (True, False)


def test_the_voice_on_an_intel_mac_wants_a_python_before_3_14(clone, monkeypatch):
    (clone / "uname").write_text("#!/bin/sh\necho Darwin x86_64\n")
    (clone / "uname").chmod(0o755)
    monkeypatch.setenv("PATH", str(clone), prepend=":")
    planned = [make(clone, "--dry-run", goal).stdout for goal in ("voice", "run")]
    assert ["< (3, 14)" in it for it in planned] == [True, False]
