import os
import subprocess
import sysconfig
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

from tests.clock import FakeClock

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    """A large table of slow cases is sampled, so that `make test` stays quick."""
    seen, kept, dropped = Counter(), [], []
    for item in items:
        sampled = not os.environ.get("THOROUGH") and item.get_closest_marker("one_in")
        (dropped if sampled and seen[item.function] % sampled.args[0] else kept).append(item)
        seen[item.function] += 1
    items[:] = kept
    config.hook.pytest_deselected(items=dropped)


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, worker_id, monkeypatch, request):
    """No test touches the real data folder. All share one cache, so each toolchain warms once."""
    base = tmp_path_factory.getbasetemp()
    cache = (base if worker_id == "master" else base.parent) / "cache"
    cache.mkdir(exist_ok=True)
    folder = tmp_path / "home"
    folder.mkdir()
    if not request.node.get_closest_marker("own_cache"):
        with suppress(OSError):
            (folder / "cache").symlink_to(cache, target_is_directory=True)
        # Windows allows links only in developer mode. Commands then go without the shared cache.
        if not (folder / "cache").exists():
            for module in ("cache", "preparing"):
                monkeypatch.setattr(f"wordladder_tui.judge.{module}.cache_folder", lambda: cache)
    monkeypatch.setenv("WORDLADDER_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def program():
    """The command under test. CI points this at an installed wheel too."""
    installed = Path(sysconfig.get_path("scripts"), "wordladder-tui")
    return os.environ.get("WORDLADDER_PROGRAM", str(installed))


@pytest.fixture
def command(program):
    """Runs the installed command."""

    def run(*arguments, stdin=""):
        return subprocess.run(
            [program, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8"
        )

    return run
