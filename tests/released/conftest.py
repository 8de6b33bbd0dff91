import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.systems import WINDOWS
from tests.ui.conftest import open_app  # noqa: F401

HERE = Path(__file__).parent


@pytest.fixture
def release():
    """The folder of version 1. A later version's tests override this."""
    return HERE


@pytest.fixture
def released_home(home, release):
    """The data folder, as the released version left it, and in its time zone."""
    shutil.copytree(release / "home", home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "progress.sqlite")) as database:
        database.executescript((release / "progress.sql").read_text("utf-8"))
    if WINDOWS:
        if time.timezone or time.daylight:
            pytest.skip("Windows has no tzset, and its time zone is not UTC")
        yield home
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield home
    time.tzset()
