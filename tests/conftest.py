import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.clock import FakeClock

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, worker_id, monkeypatch):
    """No test touches the real data folder. All share one cache, so each toolchain warms once."""
    base = tmp_path_factory.getbasetemp()
    cache = (base if worker_id == "master" else base.parent) / "cache"
    cache.mkdir(exist_ok=True)
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "cache").symlink_to(cache)
    monkeypatch.setenv("WORDLADDER_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def program():
    """The command under test. CI points this at an installed wheel too."""
    return os.environ.get(
        "WORDLADDER_PROGRAM", str(Path(sys.executable).with_name("wordladder-tui"))
    )


@pytest.fixture
def command(program):
    """Runs the installed command."""

    def run(*arguments, stdin=""):
        return subprocess.run(
            [program, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8"
        )

    return run
