import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.ui.conftest import open_app  # noqa: F401

HERE = Path(__file__).parent


@pytest.fixture
def released_home(home):
    """The data folder, as the released version left it, and in its time zone."""
    shutil.copytree(HERE / "home", home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "progress.sqlite")) as database:
        database.executescript((HERE / "progress.sql").read_text("utf-8"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield home
    time.tzset()
