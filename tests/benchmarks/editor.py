import asyncio
import os
import tempfile
import time
from functools import partial
from unittest.mock import patch

from tests.benchmarks.measuring import Row, medians
from tests.ui.driver import Driver
from wordladder_tui.ui.app import WordLadderApp

SHAPES = {"code": "x = f(1)\n", "comments": "# a few words\n", "one line": '"hot", '}


async def pasting(text):
    """Processor time from a paste into an empty draft until it is saved and painted."""
    async with WordLadderApp().run_test() as pilot:
        ui = Driver(pilot)
        await ui.settle()
        await ui.press("c")
        started = time.process_time()
        await ui.paste(text)
        return (time.process_time() - started) * 1000


def paste_cost(piece, size):
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, WORDLADDER_HOME=home):
        return asyncio.run(pasting(piece * (size // len(piece))))


def rows():
    """Both sizes are past those at which colouring and wrapping stop."""
    for name, piece in SHAPES.items():
        costs = medians([partial(paste_cost, piece, size) for size in (1_000_000, 100_000)], 3)
        yield Row(f"pasting 1 MB / 100 KB: {name}", *costs, 15)
    costs = medians([partial(paste_cost, SHAPES["code"], size) for size in (1_100_000, 100_000)], 3)
    yield Row("refusing 1.1 MB / pasting 100 KB", *costs, 1)
