from contextlib import closing

import pytest

from wordladder_tui.store.database import Database


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened
