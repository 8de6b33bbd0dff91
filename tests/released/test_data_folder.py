"""What the released version stored opens whole in today's app."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PUZZLES = json.loads((HERE / "puzzles.json").read_text("utf-8"))
REPORT = "reports/word-ladder-20300304-190638-5.md"
LARGE = (160, 60)
DONE = "ctrl+n"


@pytest.fixture(autouse=True)
def the_next_evening(released_home, clock):
    clock.now += 24 * 3600


async def test_the_settings_and_the_open_attempt(open_app):
    async with open_app(LARGE) as ui:
        ui.app.clear_notifications()
        assert "Go" in ui.rows[0]
        assert "18:25 left" in ui.rows[0]
        assert "題目" not in ui.text
        assert not ui.app.current_theme.dark
        assert "3/7" in ui.text
        await ui.press("b")
        assert "hog → lag" in ui.text
        assert "2×" in ui.text


async def test_the_drafts_and_own_cases(open_app, home):
    async with open_app(LARGE) as ui:
        ui.app.clear_notifications()
        await ui.press("c")
        assert "// my draft" in ui.text
        await ui.code_in("python")
        assert "# 我的草稿" in ui.text
        await ui.press("ctrl+r")
        assert "a → b [b] expected 2, got 0" in ui.text
        assert "cat → dog [cot cog dog] expected 4, got 0" in ui.text
        await ui.press(">Remove one of", "enter", "ctrl+r")
        assert "a → b" not in ui.text
        assert "cat → dog" in ui.text
    for draft in HERE.glob("home/drafts/*/*.*"):
        assert (home / draft.relative_to(HERE / "home")).read_bytes() == draft.read_bytes()


async def test_the_unfinished_interview_goes_on_with_its_puzzle(open_app):
    puzzle = PUZZLES["unfinished"]
    async with open_app(LARGE) as ui:
        ui.app.clear_notifications()
        await ui.press("i")
        assert "Dry run" in ui.text
        assert "10:50 left" in ui.text
        assert " ".join(puzzle["words"]) in ui.text
        for layer in puzzle["layers"][1:]:
            await ui.enter(" ".join(layer))
        assert ui.tab.mock.record.levels_right[1:] == [True] * (len(puzzle["layers"]) - 1)
        assert "# unfinished interview" in ui.text


async def test_the_finished_interview_reports_the_same_figures(open_app, home):
    (home / REPORT).unlink()
    # The report shows only while no interview is waiting.
    with closing(sqlite3.connect(home / "progress.sqlite")) as database, database:
        database.execute("DELETE FROM interviews WHERE NOT finished")
    async with open_app(LARGE) as ui:
        await ui.press("i", ">Save the report")
    released, today = ((folder / REPORT).read_text("utf-8") for folder in (HERE / "home", home))
    times = re.findall(r"aim \d+:\d+.* \| \d+:\d+", released)
    assert len(times) == 9
    assert all(re.search(re.sub(r"(?<=\d).* \|", ".*", time), today) for time in times)
    assert ("| Hints | 1 |" in today, "Accepted" in today) == (True, True)
    assert "2030-03-04 19:06. 18:35 of 20 minutes" in today
