from contextlib import closing

from tests import oracle
from tests.judge.samples import edited_reference
from wordladder_tui.base.phrase import Language
from wordladder_tui.mock.mock import Mock
from wordladder_tui.store.database import Database
from wordladder_tui.store.reviews import load_plan
from wordladder_tui.ui.code.workbench import Workbench

DONE = "ctrl+n"


async def test_a_whole_interview_with_an_interruption(open_app, clock, home):
    async with open_app(seed=5) as ui:
        await ui.press("i", "enter", "enter")
        assert "1/9 Restate" in ui.text
        clock.now += 40
        await ui.press(DONE)
        clock.now += 500
        await ui.press("space", "space", DONE)

        assert "5,000" not in ui.text
        await ui.enter("how big is the list?")
        assert "You how big is the list?\nInterviewer" in ui.text
        assert "5,000" in ui.text
        await ui.press(DONE, "ctrl+a", DONE)

        await ui.press("ctrl+t")
        assert "Could I have a moment" in ui.text
        await ui.press("escape", "f3", "h", "escape", DONE, "ctrl+a", DONE)
        assert ui.app.hints.used == 0

        await ui.press("ctrl+s")
        ui.tab.query_one(Workbench).editor.text = edited_reference("python", [])
        await ui.settle()
        clock.now += 700

    clock.now += 9999
    async with open_app((160, 60)) as ui:
        assert "Your interview is waiting" in ui.text
        ui.app.clear_notifications()
        await ui.press("i")
        assert "4/9 Code aloud" in ui.text
        assert "7:40 left" in ui.text
        await ui.press("ctrl+s")
        assert "Accepted" in ui.text
        await ui.press(DONE, "ctrl+a", DONE)

        puzzle = ui.tab.mock.interviewer.puzzle
        distance = oracle.distances(puzzle.begin, puzzle.words)
        await ui.enter("wrong")
        for depth in (2, 3):
            await ui.enter(" ".join(word for word in distance if distance[word] == depth))
        await ui.press(DONE, "ctrl+a", DONE)

        await ui.press("enter")
        for answer in ["what?", "0", "0", "I return one.", "３", "99"]:
            await ui.enter(answer)
        assert "your code returns 2, which is correct" in ui.text
        await ui.press(DONE, "ctrl+a", "ctrl+a", DONE)
        await ui.press("shift+f2", DONE, "ctrl+a", DONE)
        assert "def ladderLength" in ui.text
        await ui.press(*["shift+f2"] * 5, *[DONE, "ctrl+a", DONE] * 2)

        for part in [
            *["Communication", "Problem solving", "Coding", "Testing", "Measured", "Self-rated"],
            *[
                "Script topics asked 問到的講稿主題 1/11",
                "卡住的次數 1",
                "提示 2",
                "結果 Accepted",
                "提交次數 2",
            ],
            *["層數 2/3", "邊界情況 4/5", "重述題目（目標 0:48） 0:40", "重述題目講到的句數 2/6"],
        ]:
            assert part in ui.text
        await ui.press("end")
        assert "3. Practice dry runs" in ui.text
        assert len(load_plan(ui.app.database, clock.now).due) == 4

        await ui.press("enter", "down", "enter", *[DONE] * 7, "n", DONE, "y", *[DONE] * 11, "S")
        assert "Not submitted -" in ui.text
        report = next(home.glob("reports/word-ladder-*.md")).read_text("utf-8")
        assert "| Hints / 用了幾個提示 | 0 | - |" in report


async def test_an_abandoned_interview_is_gone(open_app):
    async with open_app() as ui:
        await ui.press("i", "enter", "enter", "escape", "X", "y")
    async with open_app() as ui:
        await ui.press("i")
        assert "Press enter to begin" in ui.text


async def test_moving_on_waits_for_a_submission(open_app):
    async with open_app() as ui:
        await ui.press("i", "enter", "enter", *[DONE] * 6)
        ui.tab.query_one(Workbench).editor.text = edited_reference("python", [])
        await ui.pilot.press("ctrl+s", DONE)
        await ui.settle()
        assert ui.tab.mock.record.verdicts == ["accepted"]


async def test_in_chinese_what_is_said_keeps_its_english(open_app):
    async with open_app(language=Language.CHINESE) as ui:
        await ui.press("s")
        assert "nice to meet you" in ui.text
        await ui.press("b")
        assert "The queue starts with hit" in ui.text
        await ui.press("i", "enter", "enter")
        assert "Here's today's problem" in ui.text
        assert "A transformation sequence is" in ui.text
        await ui.press(DONE)
        assert "Let me restate" in ui.text
        assert "Check off" not in ui.text


async def test_a_record_without_the_typed_answers_resumes(open_app):
    stored = """{"problem": "word-ladder", "code_language": "python", "minutes": 20, "seed": 5,
        "began": 1900000000.0, "id": 1, "round": 5, "reviewing": false, "seconds": {"code": 60.0},
        "asked": ["clarify.alphabet"], "ticks": {}, "verdicts": [], "runs": 0,
        "hint_state": [0, 0], "searches_watched": 0, "stuck": 0,
        "layers_right": [], "edges_right": [false]}"""
    with closing(Database()) as database:
        insert = "INSERT INTO interviews VALUES (1, 'word-ladder', 0, ?)"
        database.write(lambda it: it.execute(insert, [stored]))
    async with open_app() as ui:
        await ui.press("i")
        await ui.enter("7")
        assert "It should return 1." in ui.text
        assert [it.guess for it in ui.tab.mock.record.edge_cases[:2]] == [None, 7]


async def test_no_stray_letter_changes_a_setting_or_quits_during_a_mock(open_app):
    async with open_app() as ui:
        before = (ui.app.language, ui.app.written_in, ui.app.theme)
        await ui.press("i", "enter", "enter")
        for keys in [(), (DONE,), ("escape",), ("ctrl+n", "ctrl+t"), ("escape", "f3")]:
            await ui.press(*keys)
            await ui.pilot.press(*"O(N*L)lDTP")
            assert (ui.app.language, ui.app.written_in, ui.app.theme) == before
        await ui.press("escape", DONE)
        await ui.pilot.press(*"the queue is bfs")
        assert (ui.app.is_running, ui.tab.id, ui.tab.mock.hints.used) == (True, "interview", 1)
        await ui.press("escape", "s")
        assert ui.tab.id == "script"


async def test_a_stale_window_catches_up(open_app, clock):
    async with open_app() as ui:
        await ui.press("i", "enter", "enter")
        other = Mock(ui.tab.mocks.unfinished("word-ladder"), ui.tab.mocks, clock)
        for _ in range(4):
            other.go_on(ui.app.written_in)
        await ui.press(DONE)
        assert "3/9 Approach" in ui.text


async def test_a_real_mock_at_the_smallest_size(open_app):
    async with open_app() as ui:
        await ui.press("i", "enter", "down", "down", "enter")
        assert ("A transformation sequence" in ui.text, "今天" in ui.text) == (True, False)
        await ui.press("f2")
        assert "今天" in ui.text
        await ui.press(*[DONE] * 3, "ctrl+r")
        assert "Not yet." in ui.text
        await ui.press("ctrl+l")
        assert "A transformation sequence" in ui.text
        await ui.press("escape", "ctrl+b")
        await ui.enter("[b]x. I'm done")
        assert "You [b]x. I'm done" in ui.text
        await ui.press("escape")
        assert "Not yet." not in ui.text
        ui.tab.query_one(Workbench).editor.text = edited_reference("python", [("l = 1", "l = 0")])
        await ui.press("ctrl+s")
        assert ("Wrong answer" in ui.text, "Off by one" in ui.text) == (True, False)
        await ui.press(DONE, "y")
        assert "trace through your code" in ui.text
        await ui.press("ctrl+l")
        assert "def ladderLength" in ui.text
        await ui.press("escape", "ctrl+b")
        assert ui.tab.query_one(Workbench).editor.has_focus
        await ui.press(DONE, "y", DONE, "ctrl+r", "ctrl+s")
        await ui.enter("4")
        assert "returns 4; it should return 5" in ui.text
