import re
from pathlib import Path

import pytest

import wordladder_tui
from tests.judge.samples import edited_reference
from wordladder_tui.search.ladder.rules import RULES
from wordladder_tui.store.reviews import load_plan
from wordladder_tui.ui.code.workbench import Workbench


async def test_the_picker_switches_and_each_problem_keeps_its_own(open_app, clock):
    async with open_app() as ui:

        def planned():
            return {card.problem.id for card in load_plan(ui.app.database, clock.now).deck}

        await ui.press("h", "c")
        ui.tab.query_one(Workbench).editor.text = edited_reference("python", [])
        await ui.press("ctrl+s")
        assert "next task: Watch Word Ladder" in ui.text
        ui.app.clear_notifications()
        await ui.press("escape", "slash")
        assert "✓ Word Ladder 單字階梯 Hard 0:00" in ui.text
        await ui.click_on("Open the Lock")
        assert "Hints 提示 0/7" in ui.text
        assert planned() == {"word-ladder"}
        await ui.press("h", "h", "c")
        assert "def openLock" in ui.tab.query_one(Workbench).editor.text
        assert planned() == {"word-ladder"}
        await ui.press(">Drill this problem")
        assert planned() == {"word-ladder", "open-the-lock"}
        await ui.press("escape", "slash", *"ladder", "enter")
        assert ui.app.hints.shown == 1


async def test_the_app_reopens_on_the_problem_last_picked_unless_given_one(open_app):
    async with open_app(problem=None) as ui:
        await ui.press("slash", "down", "enter")
    for given, opened in (("open-the-lock", "open-the-lock"), (None, "gene-mutation")):
        async with open_app(problem=given) as ui:
            assert ui.app.problem.id == opened


async def test_word_ladder_ii_shows_several_parents_and_the_walk_back(open_app):
    async with open_app(problem="word-ladder-ii") as ui:
        await ui.press("b", *["right"] * 6)
        assert "also a parent of cog" in ui.text
        await ui.press("right", "right")
        assert "The parents of cog are dog and log." in ui.text
        assert re.findall("«(...)»", ui.text) == ["dog", "cog"]
        await ui.press("end")
        assert "so I return 2 paths" in ui.text


async def test_the_lock_counts_from_zero_wraps_and_forbids(open_app):
    async with open_app(problem="open-the-lock") as ui:
        await ui.press("b", "z", "right")
        for part in ["level 0", "wraps between 9 and 0", "dead end 1000 9000", "1/10,000"]:
            assert part in ui.text
        await ui.press("e")
        await ui.click_on("walled in")
        await ui.press("end")
        assert "9,991/10,000" in ui.text


@pytest.mark.parametrize("problem", list(RULES)[1:])
@pytest.mark.one_in(3)
async def test_an_interview_runs_to_its_report(open_app, problem):
    async with open_app(problem=problem) as ui:
        await ui.press("i", "enter", "enter", *["ctrl+n"] * 4, "y")
        while ui.tab.mock:
            await ui.press("ctrl+n")
        assert "No estimate" in ui.text


def test_no_code_outside_the_rules_names_a_follow_up():
    for file in Path(wordladder_tui.__file__).parent.rglob("*.py"):
        named = re.search("(?i)ladder[-_]ii|gene[-_]mutation|the[-_]lock", file.read_text("utf-8"))
        assert not named or file.name == "rules.py", file
