import asyncio
import gc
import os
import tempfile
import time
from functools import partial
from itertools import cycle, islice
from statistics import median
from unittest.mock import patch

from textual.app import App
from textual.widgets import TextArea

from tests.benchmarks.measuring import Row, medians
from tests.ui.driver import Driver
from wordladder_tui.cli.main import OBJECTS_A_COLLECTION
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.listings import reference
from wordladder_tui.ui.app import WordLadderApp

SHAPES = {"code": "x = f(1)\n", "comments": "# a few words\n", "one line": '"hot", '}


async def pasting(text):
    """Processor time from a paste into an empty draft until it is saved and painted."""
    async with WordLadderApp(load_problem("word-ladder")).run_test() as pilot:
        ui = Driver(pilot)
        await ui.settle()
        await ui.press("c")
        started = time.process_time()
        await ui.paste(text)
        return (time.process_time() - started) * 1000


def paste_cost(piece, size):
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, WORDLADDER_HOME=home):
        return asyncio.run(pasting(piece * (size // len(piece))))


class BareEditor(App):
    def compose(self):
        yield TextArea.code_editor(language="python")


async def typing(app, *opening):
    """Processor time from a key, in the middle of 200 lines, until it is saved and painted."""
    code = reference(load_problem("word-ladder"), code_language("python")).code.splitlines()
    async with app.run_test() as pilot:
        ui = Driver(pilot)
        await ui.settle()
        await ui.press(*opening)
        editor = app.screen.query_one(TextArea)
        editor.text = "\n".join(islice(cycle(code), 200))
        editor.move_cursor((100, 8))
        await ui.settle()
        costs = []
        for key in ["x", "backspace"] * 20:
            started = time.process_time()
            ui.post(key)
            await pilot.pause()
            costs.append((time.process_time() - started) * 1000)
        return median(costs)


def rows():
    """Both sizes are past those at which colouring and wrapping stop."""
    gc.set_threshold(OBJECTS_A_COLLECTION)  # As the command does.
    keys = [
        lambda: asyncio.run(typing(WordLadderApp(load_problem("word-ladder")), "c")),
        lambda: asyncio.run(typing(BareEditor())),
    ]
    yield Row("a key in the editor / a bare TextArea", *medians(keys, 3), 1.3)
    for name, piece in SHAPES.items():
        costs = medians([partial(paste_cost, piece, size) for size in (1_000_000, 100_000)], 3)
        yield Row(f"pasting 1 MB / 100 KB: {name}", *costs, 15)
    costs = medians([partial(paste_cost, SHAPES["code"], size) for size in (1_100_000, 100_000)], 3)
    yield Row("refusing 1.1 MB / pasting 100 KB", *costs, 1)
