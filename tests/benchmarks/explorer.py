import asyncio
import json
import re
import tempfile
import time
from itertools import product
from random import Random
from statistics import median

import psutil

from tests.benchmarks.measuring import PROGRAM, Row, timed
from tests.benchmarks.waves import grid
from tests.puzzles import HIT_COG, puzzle
from tests.terminal import Terminal
from tests.ui.driver import Driver
from tests.waiting import mark
from wordladder_tui.lesson.script import script_of
from wordladder_tui.problems.catalogue import load_problem, problem_of
from wordladder_tui.problems.languages import code_language
from wordladder_tui.ui.app import WordLadderApp
from wordladder_tui.ui.messages import Watch

SIZE = (160, 48)


def crowd(letters, size):
    words = Random(0).sample(list(map("".join, product(letters, repeat=6))), size - 1)
    return puzzle("aaaaaa", letters[-1] * 6, [*words, letters[-1] * 6])


async def step_costs(a_puzzle):
    """Processor time from an action until its frame has been composed."""
    app = WordLadderApp(problem_of(a_puzzle), opening=Watch(a_puzzle))
    async with app.run_test(size=SIZE) as pilot:
        ui = Driver(pilot)
        await ui.settle()
        await ui.settle()

        async def painted(action):
            done, started = asyncio.Event(), time.process_time()
            await ui.tab.run_action(action)
            await pilot.pause(0)
            ui.tab.call_after_refresh(done.set)
            await done.wait()
            return (time.process_time() - started) * 1000

        samples = []
        for share in range(20, 80, 2):
            await painted(f"seek({share / 100})")
            samples.append([await painted(it) for it in ("step(1)", "step(-1)", "seek(1)")])
        return [median(column) for column in zip(*samples, strict=True)]


def in_a_terminal(a_puzzle):
    """Resident megabytes at the last step, and the rows redrawn while paused."""
    with tempfile.NamedTemporaryFile("w") as file, tempfile.TemporaryDirectory() as home:
        json.dump(a_puzzle.as_case(), file)
        file.flush()
        arguments = [PROGRAM, "animate", "--case", file.name]
        with Terminal(arguments, {"WORDLADDER_HOME": home}, SIZE) as terminal:
            terminal.wait_for("step 1/")
            terminal.send("\x1b[F")
            terminal.wait_for("so I return")
            while terminal.read(0.3):
                pass
            idle = b"".join(terminal.read(1.1) for _ in range(4))
            redrawn = set(re.findall(rb"\x1b\[(\d+);\d+H[^H]*?m[^\x1b]", idle))
            return psutil.Process(terminal.process.pid).memory_info().rss / 2**20, redrawn


def judging_cost():
    """Meaning and grammar of a sentence never heard before, for a line never judged before."""
    script = script_of(load_problem("word-ladder"), code_language("python"))
    lines = [line for stage in script.values() if stage.drilled for line in stage.lines]
    return median(timed(mark, line, f"Well, I think {line.text.en} Right?") for line in lines)


def rows():
    large = crowd("abcdefg", 50_000)
    on, back, last = asyncio.run(step_costs(large))
    small_on, *_ = asyncio.run(step_costs(crowd("abc", 500)))
    yield Row("a step at 50,000 words / at 500", on, small_on, 1.5)
    yield Row("a step back / a step on", back, on, 2)
    yield Row("a jump to the end / a step on", last, on, 2)
    for name, mix in (
        ("number-of-islands", "10"),
        ("shortest-path-in-binary-matrix", [0, 0, 0, 1]),
    ):
        grids = (load_problem(name).inputs.from_case(grid(side, mix)) for side in (300, 10))
        costs = (asyncio.run(step_costs(it))[0] for it in grids)
        yield Row(f"a step at 300x300 / 10x10: {name[:13]}", *costs, 1.5)
    ladder = asyncio.run(step_costs(HIT_COG))[0]
    for name in ("two-sum", "merge-intervals", "validate-binary-search-tree", "lru-cache"):
        cost = asyncio.run(step_costs(load_problem(name).puzzles[0]))[0]
        yield Row(f"a step of {name[:15]} / of Word Ladder", cost, ladder, 1.5)
    yield Row("judging a line / painting a step", judging_cost(), small_on, 1)
    memory, redrawn = in_a_terminal(large)
    yield Row("memory at 50,000 words / hit to cog", memory, in_a_terminal(HIT_COG)[0], 2, "MB")
    yield Row("rows redrawn when paused / the clock's", len(redrawn | {b"1"}), 1, 1, "rows")
