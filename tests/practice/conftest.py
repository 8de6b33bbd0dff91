from contextlib import closing
from itertools import count

import pytest

from tests.practice.mocks import PYTHON
from tests.waiting import RULES
from wordladder_tui.mock.agenda import new_record
from wordladder_tui.mock.mock import Mock
from wordladder_tui.mock.record import MockMode
from wordladder_tui.practice.drill import Drill
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.database import Database
from wordladder_tui.store.mocks import Mocks
from wordladder_tui.store.reviews import ReviewStore
from wordladder_tui.store.slips import SlipStore
from wordladder_tui.store.speech import SpeechStore


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened


@pytest.fixture
def mocks(database, clock):
    return Mocks(database, clock)


@pytest.fixture
def begin(mocks, clock):
    def begun(minutes=20, problem="word-ladder", mode=MockMode.COACHED, seed=5):
        clock.now += 1
        record = new_record(load_problem(problem), PYTHON, minutes, seed, clock(), mode)
        mocks.add(record)
        return Mock(record, mocks, clock, RULES)

    return begun


@pytest.fixture
def resume(mocks, clock):
    """As a second copy of the app would, or the next launch."""
    return lambda: Mock(mocks.unfinished("word-ladder"), mocks, clock, RULES)


@pytest.fixture
def drill(database, clock):
    # Hundreds of ratings need not each wait for the disk.
    database.read(lambda it: it.execute("PRAGMA synchronous = OFF"))
    store = ReviewStore(database, SlipStore(database, clock), SpeechStore(database, clock))
    return Drill(store, clock, count().__next__, RULES)
