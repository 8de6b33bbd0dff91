import json
import re
import threading
from itertools import product

import pytest
from textual.widgets import Input

from tests.puzzles import diamonds, puzzle
from tests.ui.driver import OWN_INPUT, RANDOM_INPUT
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.search.ladder.graph import WordGraph
from wordladder_tui.ui.explorer.timeline import Timeline
from wordladder_tui.ui.messages import Watch


async def test_stepping_shows_the_queue_the_edges_and_the_sentence(open_app):
    async with open_app() as ui:
        await ui.press("b", "right", "right", "right")
        for part in ["step 4/8", "▶[dot]", "▶(lot)", "queue lot dog", "lookups 225", "new: dog"]:
            assert part in ui.text
        assert "At level 3, I pop dot and add dog to the queue." in ui.text
        assert "我取出 dot" in ui.text
        await ui.press("end")
        assert re.findall("«(...)»", ui.text) == ["hit", "hot", "dot", "dog", "cog"]
        await ui.press("right")
        assert "«lot»" in ui.text
        await ui.press("left", "left")
        assert "step 7/8" in ui.text
        await ui.press("home")
        assert "▶" not in "".join(ui.rows[3:10])


async def test_playing_runs_to_the_end_and_stops(open_app):
    async with open_app() as ui:
        await ui.press("b", *[">Play faster"] * 6, "space")
        await ui.until(ui.tab, "scene", lambda view: view.frame.is_last)
        assert "■ 32×" in ui.text


async def test_zoom_keeps_the_place(open_app):
    async with open_app() as ui:
        await ui.press("b", "z", ">Jump to")
        await ui.enter("９")
        assert "I change letter 2 of dot" in ui.text
        await ui.press("z")
        assert "From dot and lot, the new words are dog and log" in ui.text
        await ui.press("z", "z")
        assert "I change letter 2 of dot" in ui.text


async def test_each_strategy_is_drawn_as_it_works(open_app):
    async with open_app((160, 48)) as ui:
        await ui.press("b", ">Strategy", "right", "right", ">hide the code")
        assert "bucket *ot new: dot lot" in ui.text
        assert "bucket h*t emptied" in ui.text
        assert "▶ word = queue.popleft()" in ui.text
        await ui.press(">Strategy", "right", "right", "right")
        assert "The cog side has the smaller frontier, 1 versus 2" in ui.text
        assert "(dog)◀" in ui.text
        await ui.press("end")
        assert "meet at dog and log" in ui.text
        await ui.press(">Compare the")
        assert re.search("letter swap 450 ▆+", ui.text)


async def test_one_line_of_a_long_listing_is_lit_and_kept_in_view(open_app):
    async with open_app((160, 30), problem="lru-cache") as ui:
        await ui.press("b")
        while not ui.tab.frame.is_last:
            await ui.press("right")
            line = ui.tab.walkthrough.solver.code.splitlines()[ui.tab.frame.moment.step.line - 1]
            assert re.findall("│▶ ([^│▁-█]*[^ │▁-█])", ui.text) == [line.strip()]


async def test_the_timeline_follows_a_drag(open_app):
    async with open_app() as ui:
        await ui.press("b")
        await ui.pilot.mouse_down(Timeline, offset=(33, 0))
        assert ui.tab.frame.step == 3
        await ui.pilot.hover(Timeline, offset=(77, 0))
        assert ui.tab.frame.is_last


async def test_inspecting_by_click_and_by_key(open_app):
    async with open_app() as ui:
        await ui.press("b", "end")
        await ui.click_on("«cog»")
        assert "parents dog log" in ui.text
        assert "cog ← dog ← dot ← hot ← hit" in ui.text
        await ui.press("shift+left", "down")
        assert "log is at level 4" in ui.text


async def test_predicting_explains_each_kind_of_mistake(open_app):
    async with open_app() as ui:
        await ui.press("b", "g")
        await ui.enter("ＨＯＴ")
        assert "Level 2 is right." in ui.text
        await ui.enter("lot, hit cog pot [/b]")
        for part in ["漏掉了: dot", "走訪過: hit", "走不到: cog", "清單裡: pot and /b"]:
            assert part in ui.text
        await ui.enter("log dog")
        await ui.enter("cog")
        assert "so I return 5" in ui.text
        assert "3 of 4 levels right." in ui.text


async def test_every_example_and_edge_case_is_in_the_menu(open_app):
    async with open_app() as ui:
        await ui.press("b", "e")
        await ui.click_on("out of reach")
        await ui.press("end")
        assert "The queue runs out" in ui.text
        assert "∅" in ui.text


async def test_the_form_keeps_what_was_typed_and_takes_a_pasted_case(open_app):
    async with open_app() as ui:
        await ui.press("b", *OWN_INPUT)
        await ui.enter("[/b]4")
        assert '"[/b]4" may use only a-z.' in ui.text
        assert ui.app.screen.query_one("#begin", Input).value == "[/b]4"
        await ui.enter('beginWord = "aa"\nendWord = "bb"\nwordList = ["ab","bb"]')
        assert ui.app.puzzle == puzzle("aa", "bb", "ab bb")


async def test_the_form_reads_a_file_or_the_dictionary(open_app, tmp_path):
    file = tmp_path / "[red]清單.json"
    async with open_app() as ui:
        await ui.press("b", *OWN_INPUT)
        await ui.click_on("From a file")
        await ui.press("tab")
        await ui.enter(str(file))
        assert "no such file" in ui.text.replace("│", "").replace("\n", "").replace("  ", " ")
        file.write_text(json.dumps(["cot", "cog"]))
        await ui.press("enter")
        assert ui.app.puzzle.words == ("cot", "cog")
        await ui.press(*OWN_INPUT)
        await ui.click_on("built-in")
        await ui.press("ctrl+s")
        assert len(ui.app.puzzle.words) > 400


async def test_the_form_refuses_a_list_of_another_length_and_the_arrows_choose_a_source(open_app):
    async with open_app() as ui:
        await ui.press("b", *OWN_INPUT, *"cold", "tab", *"warm", "enter")
        assert "No word in this list has length 4." in ui.text
        await ui.press("tab", "down", "down", "ctrl+s")
        assert "card" in ui.app.puzzle.words
        await ui.press(*OWN_INPUT, *"worm", "enter")
        assert (ui.app.puzzle.begin, "card" in ui.app.puzzle.words) == ("worm", True)
        await ui.press("g")
        assert "too long to show" in ui.text


async def test_what_may_puzzle_in_the_last_picture_is_explained(open_app):
    async with open_app() as ui:
        await ui.press("b", ">Strategy", ">Strategy", "end")
        assert "Each side shows dog, but it counts once." in ui.text
    async with open_app(problem="open-the-lock") as ui:
        await ui.press("b", "end")
        assert "Shortest path 1 of 1: 2 moves" in ui.text
        assert "combinations that were ahead of 0019 in the queue" in ui.text


async def test_a_notice_is_whole_at_any_length(open_app):
    async with open_app() as ui:
        for length in range(54, 66):
            ui.app.clear_notifications()
            ui.app.tell(Phrase.same("x" * (length - 5) + " last"))
            await ui.settle()
            assert "last" in ui.text


async def test_a_notice_stays_with_its_tab_but_a_warning_follows(open_app):
    async with open_app() as ui:
        await ui.press("b", *RANDOM_INPUT)
        assert "A random puzzle" in ui.text
        await ui.press("s")
        assert "A random puzzle" not in ui.text
        ui.app.tell(Phrase.same("The disk is full."), "warning")
        await ui.press("p")
        assert "The disk is full." in ui.text


async def test_predicting_a_fenced_lock_lists_the_open_codes(open_app):
    async with open_app(problem="open-the-lock") as ui:
        await ui.press("b", *RANDOM_INPUT, "g")
        listed = next(row for row in ui.text.splitlines() if "not dead ends" in row)
        assert ui.app.puzzle.end in listed
        assert not any(code in listed for code in ui.app.puzzle.words)


async def test_a_billion_ladders_can_be_paged(open_app):
    async with open_app((160, 48), opening=Watch(diamonds(30), None)) as ui:
        await ui.press("right", "right")
        assert "3 of 1,073,741,824" in ui.text


@pytest.mark.parametrize("size", [(80, 24), (160, 48), (20, 5)])
async def test_a_large_search_follows_the_current_word_and_counts_the_rest(open_app, size):
    words = list(map("".join, product("abcde", repeat=5)))
    async with open_app(size, opening=Watch(puzzle("aaaaa", "eeeee", words), 4)) as ui:
        await ui.press("left", "left")
        await ui.pilot.resize_terminal(80, 24)
        await ui.settle()
        assert f"[{ui.tab.frame.current.word}]" in ui.text
        assert re.search(r"↑\d+", ui.text)
        assert "level sizes" in ui.text


async def test_keys_work_during_a_search_and_escape_cancels_it(open_app, monkeypatch):
    go_on, swap = threading.Event(), WordGraph.by_letter_swap
    async with open_app() as ui:
        await ui.press("b")
        monkeypatch.setattr(WordGraph, "by_letter_swap", lambda *it: go_on.wait() and swap(*it))
        ui.tab.open(puzzle("aa", "bb", "ab bb"))
        await ui.pilot.press("right")
        assert "Searching" in ui.text
        await ui.pilot.press("escape")
        go_on.set()
        await ui.settle()
        assert "hit → cog · letter swap · by word · step 2/8" in ui.text
