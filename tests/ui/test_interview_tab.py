from contextlib import closing

from tests import oracle
from tests.judge.samples import edited_reference
from tests.waiting import RULES
from wordladder_tui.base.phrase import Language
from wordladder_tui.mock.mock import Mock
from wordladder_tui.store.database import Database
from wordladder_tui.store.reviews import load_plan
from wordladder_tui.ui.code.workbench import Workbench

DONE = "ctrl+n"


async def test_a_whole_interview_with_an_interruption(open_app, clock, home):
    async with open_app(seed=5) as ui:
        await ui.press("i", "enter", "enter")
        assert "1/10 Restate" in ui.text
        clock.now += 40
        await ui.enter("We change one letter each step, and the middle word must in the list.")
        await ui.press(DONE)

        assert "5,000" not in ui.text
        await ui.enter("how big is the list?")
        assert "You how big is the list?\nInterviewer" in ui.text
        await ui.enter("No more questions")
        assert "3/10 Approach" in ui.text
        assert "5,000" in ui.text

        await ui.press(">stuck")
        assert "Could I have a moment" in ui.text
        await ui.press("escape", "f3", "h", "escape")
        await ui.enter("Every move costs the same, so I use BFS.")
        await ui.press(DONE)
        assert ui.app.hints.used == 0

        await ui.press("ctrl+s")
        ui.tab.query_one(Workbench).editor.text = edited_reference("python", [])
        await ui.settle()
        clock.now += 700

    clock.now += 9999
    async with open_app(problem=None) as ui:
        assert ("4/10 Code aloud" in ui.text, "7:40 left" in ui.text) == (True, True)
        await ui.press("ctrl+s")
        assert "5/10 Dry run" in ui.text

        puzzle = ui.tab.mock.interviewer.puzzle
        distance = oracle.distances(puzzle.begin, puzzle.words)
        for depth in (1, 2, 3):
            await ui.enter("I get " + " and ".join(w for w in distance if distance[w] == depth))
        await ui.enter(f"So it returns {distance[puzzle.end] + 1}")
        await ui.press("enter")
        for answer in ["０", "I return zero.", "99"]:
            await ui.enter(answer)
        assert "Line 7 is `words = set(wordList)`" in ui.text
        await ui.press(*[DONE] * 4)

        for part in [
            "Leaning hire",
            "Communication ■■■□",
            "Coding ■■■□",
            "Do next",
            "3. ",
            "must be in",
        ]:
            assert part in ui.text
        await ui.press("end")
        assert "Wrap up, aim" in ui.text
        assert "frame/sum-up" not in load_plan(ui.app.database, clock.now).memories
        await ui.press(">Save the report")
        report = next(home.glob("reports/word-ladder-*.md")).read_text("utf-8")
        assert "| Hints / 提示 | 2 | - |" in report


async def test_a_surprise_hides_the_title_even_after_a_relaunch(open_app):
    async with open_app(seed=1) as ui:
        await ui.press("i", "enter", *["down"] * 4, "enter")
        title = ui.app.problem.title.en
        assert ("A surprise problem" in ui.text, "1/10 Restate" in ui.text) == (True, True)
    async with open_app(problem=None) as ui:
        assert (title != "Word Ladder", title in ui.text, ui.tab.id) == (True, False, "interview")
        await ui.enter("What is this problem called?")
        assert title in ui.rows[0]


async def test_the_next_question_is_in_view_after_an_answer_said_aloud(open_app):
    async with open_app(problem="coin-change") as ui:
        await ui.press("i", "enter", "enter", "enter")
        assert ui.tab.mock.stage.question.text.en in ui.text


async def test_an_abandoned_interview_is_gone(open_app):
    async with open_app() as ui:
        await ui.press("i", "enter", "enter", "escape", ">Abandon", "y")
    async with open_app() as ui:
        await ui.press("i")
        assert "Press enter to begin" in ui.text


async def test_moving_on_waits_for_a_submission(open_app):
    async with open_app() as ui:
        await ui.press("i", "enter", "enter", *[DONE] * 3)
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
        await ui.press("enter")
        await ui.enter("7")
        assert "It should return 1." in ui.text
        assert [it.guess for it in ui.tab.mock.record.edge_cases[:2]] == [None, 7]


async def test_no_stray_letter_changes_a_setting_or_quits_during_a_mock(open_app):
    async with open_app() as ui:
        before = (ui.app.language, ui.app.written_in, ui.app.theme)
        await ui.press("i", "enter", "enter")
        for keys in [(), (DONE,), ("escape",), ("ctrl+n", ">stuck"), ("escape", "f3")]:
            await ui.press(*keys)
            await ui.pilot.press(*"O(N*L)l/")
            assert (ui.app.language, ui.app.written_in, ui.app.theme) == before
        await ui.press("escape")
        await ui.pilot.press(*"the queue is bfs")
        assert (ui.app.is_running, ui.tab.id, ui.tab.mock.record.stage) == (
            True,
            "interview",
            "approach",
        )
        await ui.press("escape", "s")
        assert ui.tab.id == "script"


async def test_a_stale_window_catches_up(open_app, clock):
    async with open_app() as ui:
        await ui.press("i", "enter", "enter")
        other = Mock(ui.tab.mocks.unfinished("word-ladder"), ui.tab.mocks, clock, RULES)
        for _ in range(2):
            await other.go_on()
        await ui.press(DONE)
        assert "3/10 Approach" in ui.text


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
        await ui.press("escape", "f12")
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
        await ui.press("escape", "f12")
        assert ui.tab.query_one(Workbench).editor.has_focus
        await ui.press(DONE, "y", DONE, ">input of your own", "ctrl+s")
        await ui.enter("4")
        assert "returns 4; it should return 5" in ui.text
