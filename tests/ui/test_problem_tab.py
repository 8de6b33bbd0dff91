import re

import pytest
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.ui.widgets.clock import ClockFace
from wordladder_tui.ui.wrapping import break_lines_inside_chinese

HAN = re.compile("[\u4e00-\u9fff]{2}")


async def test_opens_on_the_problem_and_spoils_nothing(open_app):
    async with open_app((160, 48)) as ui:
        assert "hit → hot → dot → dog → cog" in ui.text
        assert "1 to 5,000 words" in ui.text
        assert "BFS" not in ui.text
        assert not re.search("queue|佇列", ui.text)
        await ui.press("k", "left", "left", "left")
        assert "Topological sort" in ui.text


async def test_h_reveals_exactly_one_hint_and_the_solution_asks_first(open_app):
    async with open_app((160, 100)) as ui:
        titles = [hint.title.en for hint in hints_of(ui.app.problem)]
        for shown in range(1, 7):
            await ui.press("h")
            assert [title for title in titles if title in ui.text] == titles[:shown]
        await ui.press("h", "escape")
        assert "popleft" not in ui.text
        await ui.press("h", "y")
        assert "popleft" in ui.text
        await ui.code_in("go")
        assert "map[string]bool" in ui.text
        await ui.press(">Hide the hints")
        assert not [title for title in titles if title in ui.text]
        assert ui.app.hints.used == 7


async def test_hints_open_over_another_tab(open_app):
    async with open_app() as ui:
        await ui.press("b", "h", "h")
        assert "2 The idea" in ui.text
        await ui.press("escape", "right")
        assert "step 2/8" in ui.text


async def test_the_clock_pauses_runs_over_and_resets(open_app, clock):
    async with open_app() as ui:

        async def after(seconds):
            clock.now += seconds
            ui.app.screen.query_one(ClockFace).read()
            await ui.settle()
            return ui.rows[0]

        assert "20:00 once you begin" in await after(500)
        await ui.press("c", "escape", "p")
        assert "18:42 left" in await after(78)
        await ui.press(">Pause or resume")
        assert "paused · 18:42 left" in await after(500)
        await ui.press(">Pause or resume")
        assert "+0:08 overtime" in await after(18 * 60 + 50)
        await ui.press(">New attempt", "y")
        assert "20:00 once you begin" in await after(0)


@pytest.mark.parametrize("tab", "tpsbri")
async def test_the_language_switches_live(open_app, tab):
    async with open_app() as ui:
        await ui.press(tab, "l")
        assert not HAN.search(ui.text)
        await ui.press("l")
        assert "更多" in ui.text
        # The lines to be said keep their English.
        assert not re.search(r"\b(quit|step)\b" if tab in "sb" else r"\b(the|quit)\b", ui.text)


async def test_the_mouse_the_palette_and_the_help_reach_things(open_app):
    async with open_app() as ui:
        await ui.click_on("Press h to reveal")
        assert ui.app.hints.shown == 1
        await ui.click_on("Watch")
        await ui.click_on("→ forward")
        assert "step 2/8" in ui.text
        await ui.press("ctrl+p")
        await ui.enter("淺色")
        assert not ui.app.current_theme.dark
        await ui.press("question_mark")
        assert "Play or pause" in ui.text


def test_chinese_wraps_anywhere_but_before_its_punctuation():
    break_lines_inside_chinese()
    text = "給你兩個單字 beginWord、endWord（都是小寫），以及一份很長很長的單字清單。" * 3
    for width in range(14, 40):
        rows = [row.rstrip() for row in Content(text).wrap(width)]
        assert not any(row.plain[0] in "，。、）" or row.plain[-1] == "（" for row in rows)
        assert all(width - row.cell_length <= len("beginWord、 ") + 1 for row in rows[:-1])
    assert [row.plain.strip() for row in Content("one two, three").wrap(9)] == ["one two,", "three"]


async def test_a_tall_dialog_shows_its_keys_and_a_click_outside_closes_it(open_app):
    async with open_app() as ui:
        await ui.press("k")
        assert "esc close" in ui.rows[-1]
        await ui.pilot.click(offset=(0, 5))
        await ui.settle()
        assert "esc close" not in ui.text


async def test_the_palette_is_searched_in_either_language(open_app):
    async with open_app(language=Language.CHINESE) as ui:
        await ui.press("f4", *"rehearsal")
        await ui.app.workers.wait_for_complete()
        assert "前往練習" in ui.text
