import pytest

from tests.catalogue import GRIDS_AND_ORDERS
from tests.ui.driver import OWN_INPUT
from wordladder_tui.base.phrase import Language

NEW_KINDS = [problem.id for problem in GRIDS_AND_ORDERS]


async def test_a_wave_spreads_and_a_cell_can_be_inspected(open_app):
    async with open_app(problem="rotting-oranges", language=Language.ENGLISH) as ui:
        await ui.press("b", "right")
        assert "[0] (1) ○ ·" in ui.text
        assert "minute 1 · 4 fresh left" in ui.text
        await ui.click_on("(1)")
        assert "(0,1) is rotten from minute 1" in ui.text
        await ui.press("down")
        assert "(1,1) empty" in ui.text
        await ui.press("left")
        assert "(0) ○ ○ ·" in ui.text


async def test_a_pasted_cycle_is_drawn_and_kept(open_app):
    async with open_app(problem="course-schedule-ii", language=Language.ENGLISH) as ui:
        await ui.press("b", *OWN_INPUT)
        await ui.paste("numCourses = 3, prerequisites = [[1,0],[2,1],[1,3]]")
        await ui.press("ctrl+s")
        assert "prerequisites[2] names course 3" in ui.text
        await ui.press("backspace", "backspace", "backspace", *"2]]", "ctrl+s", "end")
        assert "┌▶ 1 ─▶ 2 ─┐" in ui.text
    async with open_app(problem="course-schedule-ii") as ui:
        await ui.press("b", "g")
        await ui.enter("0")
        assert "1 of 1 level right" in ui.text


async def test_each_edge_comes_from_a_pair_of_words(open_app):
    async with open_app(problem="alien-dictionary") as ui:
        await ui.press("b")
        assert "tam k ─▶ m" in ui.text
        assert "k ◀─ t" not in ui.text
        await ui.press("right")
        assert "k ◀─ t" in ui.text


@pytest.mark.parametrize("problem", NEW_KINDS)
@pytest.mark.one_in(3)
async def test_a_large_puzzle_can_be_played_through(open_app, problem):
    async with open_app(problem=problem) as ui:
        await ui.press("b", "e", "end", *["up"] * 4, "enter", "right", "right", "down", "down")
        assert ui.app.puzzle.size > 30
        await ui.press("end")
        assert ui.tab.problem.inputs.conclusion(ui.app.puzzle).en[:40] in ui.text


async def test_predicting_an_order_shows_the_input_as_given(open_app):
    async with open_app(problem="alien-dictionary") as ui:
        await ui.press("b", "g")
        assert "words " + " ".join(ui.app.puzzle.as_case()["words"]) in ui.text


async def test_prose_that_names_no_cell_is_asked_for_again(open_app):
    async with open_app(problem="rotting-oranges", language=Language.ENGLISH) as ui:
        await ui.press("b", "g")
        await ui.enter("the ones beside it")
        assert "rot in minute 1" in ui.text
        await ui.enter(" 0,1 1,0 1,3 2,2")
        assert "rot in minute 2" in ui.text
        assert "Missed" not in ui.text


@pytest.mark.parametrize(("problem", "listed"), [("word-ladder", True), ("rotting-oranges", False)])
async def test_help_lists_strategies_only_where_there_are_several(open_app, problem, listed):
    async with open_app(problem=problem, size=(160, 48)) as ui:
        await ui.press("b", "?")
        assert ("Compare the strategies" in ui.text) is listed
