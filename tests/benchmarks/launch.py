import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from select import select
from statistics import median
from unittest.mock import patch

from tests.benchmarks.measuring import PROGRAM, Row, medians, timed
from tests.terminal import Terminal
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store import reviews
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import mark_started, past_attempts
from wordladder_tui.store.settings import save_setting

TABS = {
    "s": b"nice to meet",
    "b": b"queue starts",
    "c": b"ctrl+r runs",
    "r": b"Today's phrases",
    "t": b"minutes are left",
    "i": b"timed interview",
}
SIZE, NEXT = (160, 48), "\x0e"
NEXT_TASKS = {"the drill": b"to go", "a problem": b"Example 1", "its editor": b"ctrl+r runs"}
FILMS = ("two-sum", "coin-change", "lru-cache")
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("painted")

Empty().run()
"""


def read_until(terminal, text):
    """Raw, since drawing the screen here would be timed too."""
    output, deadline = b"", time.monotonic() + 10
    while text not in output:
        has_more = select([terminal.fd], [], [], max(deadline - time.monotonic(), 0))[0]
        assert has_more, f"{text} never showed"
        output += os.read(terminal.fd, 1 << 16)


def time_to_paint(arguments, text, env=None):
    started = time.perf_counter()
    with Terminal(arguments, env, SIZE) as terminal:
        read_until(terminal, text)
        return (time.perf_counter() - started) * 1000


def time_to_open(key, text, problem="word-ladder", env=None):
    """From the key, a second after the launch, as a learner who reads first would press it."""
    with Terminal([PROGRAM, "--problem", problem], env, SIZE) as terminal:
        terminal.wait_for("Rehearse")
        until = time.perf_counter() + 1
        while time.perf_counter() < until:
            terminal.read(0.05)
        started = time.perf_counter()
        terminal.send(key)
        read_until(terminal, text)
        return (time.perf_counter() - started) * 1000


def first_launch(*arguments):
    with tempfile.TemporaryDirectory() as home:
        return time_to_paint([PROGRAM, *arguments], b"ladderLength", {"WORDLADDER_HOME": home})


def launch_on_today(home, is_planned):
    if not is_planned:
        with closing(sqlite3.connect(f"{home}/progress.sqlite")) as database, database:
            database.execute("DELETE FROM days")
    return time_to_paint([PROGRAM], b"minutes are left", {"WORDLADDER_HOME": home})


def times_to_next_tasks(home):
    """Each is timed from the key, on the second day."""
    with closing(sqlite3.connect(f"{home}/progress.sqlite")) as database, database:
        database.execute("DELETE FROM days")
    with Terminal([PROGRAM], {"WORDLADDER_HOME": home}, SIZE) as terminal:
        terminal.wait_for("minutes are left")
        times = []
        for text in NEXT_TASKS.values():
            until = time.perf_counter() + 1.5
            while time.perf_counter() < until:
                terminal.read(0.05)
            started = time.perf_counter()
            terminal.send(NEXT)
            read_until(terminal, text)
            times.append((time.perf_counter() - started) * 1000)
        return times


def time_to_open_film(problem, home):
    return time_to_open("b", b"step 1/", problem, {"WORDLADDER_HOME": home})


def learner(home, days):
    """Every card known, then 50 ratings and one attempt for each day."""
    with patch.dict(os.environ, WORDLADDER_HOME=home):
        database = Database()
    now = time.time()
    deck = reviews.load_plan(database, now).deck
    for card in deck:
        reviews.rate(database, card.id, 3, now - 86400)
    ratings = [(deck[n % len(deck)].id, now - 86400 - n * 1728) for n in range(days * 50)]
    attempts = [(now - day * 86400,) for day in range(days, 0, -1)]
    database.write(lambda it: it.executemany("INSERT INTO reviews VALUES (NULL, ?, 3, ?)", ratings))
    insert = "INSERT INTO attempts VALUES (NULL, 'word-ladder', 'practice', ?, 600, 0, 1)"
    database.write(lambda it: it.executemany(insert, attempts))
    database.write(lambda it: mark_started(it, "word-ladder"))
    save_setting(database, "asked_for", ["schedule", "code_language"])
    return closing(database)


def rows():
    app = partial(time_to_paint, [PROGRAM], b"minutes are left")
    empty = partial(time_to_paint, [sys.executable, "-c", EMPTY_APP], b"painted")
    with tempfile.TemporaryDirectory() as home, learner(home, 1):
        launches = {
            "first launch": first_launch,
            "with an argument": partial(first_launch, "--lang", "both"),
            "Today, to plan": partial(launch_on_today, home, False),
            "Today, planned": partial(launch_on_today, home, True),
        }
        *costs, baseline = medians([*launches.values(), empty], 21)
        for name, cost in zip(launches, costs, strict=True):
            yield Row(f"{name} / an empty Textual app", cost, baseline, 1.3)
        # Each comparison times launches of its own, since a machine's speed drifts.
        samples = [[first_launch(), *times_to_next_tasks(home)] for _ in range(9)]
        plain, *costs = map(median, zip(*samples, strict=True))
        for name, cost in zip(NEXT_TASKS, costs, strict=True):
            yield Row(f"next, to {name} / our launch", cost, plain, 1 / 3)

    openings = [partial(time_to_open, *it) for it in TABS.items()]
    plain, *costs = medians([first_launch, *openings], 7)
    for key, cost in zip(TABS, costs, strict=True):
        yield Row(f"first opening of tab {key} / our launch", cost, plain, 0.5)

    run = partial(timed, subprocess.run, check=True, stdout=subprocess.DEVNULL)
    solve = partial(run, [PROGRAM, "solve", "hit", "cog"])
    imports = partial(run, [sys.executable, "-c", "import click, rich.console"])
    yield Row("solve hit cog / importing click and rich", *medians([solve, imports], 21), 1.5)

    with tempfile.TemporaryDirectory() as folder:
        for number in range(300):
            shutil.copytree(load_problem("two-sum").folder, f"{folder}/many/problems/p{number}")
        given = partial(time_to_paint, [PROGRAM, "--problem", "word-ladder"], b"ladderLength")
        launches = [
            partial(given, {"WORDLADDER_HOME": f"{folder}/{it}"}) for it in ("many", "none")
        ]
        yield Row("launch with 300 problem folders / with none", *medians(launches, 15), 1.1)

        films = [partial(time_to_open_film, it, f"{folder}/none") for it in FILMS]
        plain, *costs = medians([first_launch, *films], 5)
        for name, cost in zip(FILMS, costs, strict=True):
            yield Row(f"opening the animation of {name[:12]} / launch", cost, plain, 0.5)

        homes = [f"{folder}/old", f"{folder}/new"]
        with learner(homes[0], 3650) as old, learner(homes[1], 1) as new:
            launches = [partial(app, {"WORDLADDER_HOME": home}) for home in homes]
            yield Row("launch after ten years / after one day", *medians(launches, 11), 1.2)

            def plan(database):
                reviews.load_plan(database, time.time()).weakest_stages()
                past_attempts(database, 10)

            plans = [partial(timed, plan, database) for database in (old, new)]
            yield Row("plan after ten years / after one day", *medians(plans, 51), 1.2)
