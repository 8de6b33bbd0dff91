from contextlib import asynccontextmanager

import pytest

from tests.ui.driver import Driver
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.ui.app import WordLadderApp


@pytest.fixture
def open_app(clock):
    @asynccontextmanager
    async def opened(size=(80, 24), problem="word-ladder", **options):
        app = WordLadderApp(problem and load_problem(problem), clock=clock, **options)
        async with app.run_test(size=size, notifications=True) as pilot:
            driver = Driver(pilot)
            await driver.settle()
            yield driver

    return opened
