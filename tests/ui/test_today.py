"""The path through a day, with no key but enter, escape and "next"."""

from contextlib import closing

import pytest

from tests.judge.samples import edited_reference
from tests.practice.learners import attempt
from wordladder_tui.base.phrase import Language
from wordladder_tui.practice.schedule import DAY
from wordladder_tui.practice.task import CODED, Chore, Status
from wordladder_tui.problems.paste.reading import read_paste
from wordladder_tui.store.database import Database
from wordladder_tui.store.own_problems import add_problem
from wordladder_tui.store.wordings import load_wordings
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.dialogs.dialog import Dialog

NEXT = "ctrl+n"


async def submit_the_reference(ui):
    ui.tab.query_one(Workbench).editor.text = edited_reference("python", [], ui.app.problem.id)
    await ui.press("ctrl+s")


async def live_a_day(ui, clock):
    """Gives the chores in the order in which they were met."""
    met = []
    while task := ui.app.day.current:
        met.append(task.chore)
        if ui.tab.id != "rehearse" or not ui.tab.drill.exercise:
            await ui.press(NEXT)
        while isinstance(ui.app.screen, Dialog):
            await ui.press("enter")
        if task.chore in CODED:
            await ui.press(*[NEXT] * (ui.tab.id == "problem"))
            await submit_the_reference(ui)
        elif task.chore is Chore.WATCH:
            await ui.press(NEXT)
        while task.chore is not Chore.WATCH and ui.tab.id == "rehearse" and ui.tab.drill.exercise:
            clock.now += 80
            await ui.press("enter")
        assert not ui.app.day.open_like(task), ui.text
    await ui.press(NEXT)
    return met


@pytest.mark.parametrize(
    ("language", "gained", "tomorrow"),
    [
        (Language.CHINESE, "解出：單字階梯", "明天：練習句子"),
        (Language.ENGLISH, "Solved: Word Ladder", "Tomorrow: Practice"),
    ],
)
@pytest.mark.one_in(2)
async def test_two_days_with_enter_and_next(open_app, clock, language, gained, tomorrow):
    async with open_app(problem=None, language=language) as ui:
        assert (ui.tab.id, len(ui.app.screen_stack)) == ("problem", 1)
        assert await live_a_day(ui, clock) == ["solve", "predict", "retell", "drill"]
        assert (gained in ui.text, tomorrow in ui.text, "■□□" in ui.text) == (True, True, True)
    clock.jump(DAY.total_seconds())
    async with open_app(problem=None, language=language) as ui:
        assert ui.tab.id == "today"
        assert (await live_a_day(ui, clock))[:5] == ["drill", "solve", "predict", "retell", "about"]
        # The introduction's questions were all passed over.
        assert [it.chore for it in ui.app.day.tasks if it.status != Status.DONE] == [Chore.ABOUT]
        assert (ui.tab.id, "■■□" in ui.text) == ("today", True)


async def test_the_language_the_date_and_the_minutes_are_asked_once_and_shape_the_day(open_app):
    async with open_app(problem=None) as ui:
        await ui.press(NEXT, "down", "enter")
        assert "func ladderLength" in ui.text
        await ui.press(NEXT, "enter")
        await ui.enter("14")
        await ui.enter("0")
        assert "from 5 to 240" in ui.text
        await ui.press("ctrl+u")
        await ui.enter("90")
        assert (ui.app.day.planner.days_left, ui.app.day.planner.minutes) == (14, 90)
        assert [task.status for task in ui.app.day.tasks[:3]] == [Status.SKIPPED] * 3
        assert (ui.app.problem.id, ui.tab.id) == ("two-sum", "problem")
        await ui.press(NEXT)
        assert "func twoSum" in ui.text


async def test_a_launch_resumes_what_was_left_half_done(open_app):
    async with open_app(problem=None) as ui:
        await ui.press("t")
        assert ("□" in ui.text, "0%" in ui.text) == (False, False)
    async with open_app(problem=None) as ui:
        assert ui.tab.id == "today"
        await ui.press("c", "x")
    for given, tab in [(None, "code"), ("two-sum", "problem")]:
        async with open_app(problem=given) as ui:
            assert ui.tab.id == tab


async def test_a_task_is_swapped_or_skipped_and_stays_so(open_app):
    async with open_app(problem=None) as ui:
        await ui.press("t", "w")
        assert ("Solve Word Ladder" in ui.text, "Solve Two Sum" in ui.text) == (False, True)
        await ui.press("x")
    async with open_app(problem=None) as ui:
        assert "- 12 min Solve Two Sum" in ui.text
        add_problem(read_paste("Mine\nSay how to count sheep."))
        await ui.press("p", "t")
        assert ui.app.day.current.problem.is_own


async def test_a_planned_mock_starts_at_once_and_never_shows_its_title(open_app, clock):
    async with open_app(problem=None) as ui:
        await ui.press("c")
        await submit_the_reference(ui)
    clock.jump(3 * DAY.total_seconds())
    async with open_app(problem=None) as ui:
        title = ui.app.day.tasks[1].problem.title.en
        assert title not in ui.text
        await ui.press("down", "enter")
        assert ("1/10 Restate" in ui.text, title in ui.text) == (True, False)
        while ui.tab.mock:
            await ui.press(NEXT)
            await ui.press(*["enter"] * isinstance(ui.app.screen, Dialog))
        assert ui.app.day.tasks[1].status is Status.DONE


async def test_a_problem_that_was_tried_and_left_can_still_be_watched_or_swapped(open_app):
    async with open_app(problem=None) as ui:
        await ui.press("c", "x", NEXT, "enter", "escape", "escape")
        assert ui.tab.id == "explorer"
        await ui.press("t", "w")
        assert ("Watch Word Ladder" in ui.text, "Solve Two Sum" in ui.text) == (False, True)


@pytest.mark.parametrize(("problem", "key"), [("word-ladder", NEXT), ("two-sum", "c")])
async def test_the_first_step_names_a_key_that_opens_the_editor(open_app, problem, key):
    async with open_app(problem=problem, language=Language.ENGLISH) as ui:
        await ui.pilot.pause()
        assert f"press {key} to" in ui.text
        await ui.press(key, "enter")
        assert ui.tab.id == "code"


@pytest.mark.parametrize(
    ("written", "key", "status"),
    [
        ("", "escape", Status.OPEN),
        ("", NEXT, Status.SKIPPED),
        ("I am a tester.", "escape", Status.DONE),
        ("I am a tester.", NEXT, Status.DONE),
    ],
)
async def test_the_introduction_can_be_left_half_written(open_app, clock, written, key, status):
    with closing(Database()) as database:
        attempt(database, "word-ladder", clock() - DAY.total_seconds())
    async with open_app() as ui:
        await ui.press(">Write your introduction")
        await ui.enter(written)
        await ui.press(key)
        assert [it.status for it in ui.app.day.tasks if it.chore is Chore.ABOUT] == [status]


async def test_going_on_keeps_a_sentence_that_was_not_yet_sent(open_app):
    async with open_app() as ui:
        await ui.press(">Write your introduction")
        await ui.paste("I am backend engineer.")
        await ui.press(NEXT)
        assert "I am a backend engineer." in ui.text
        await ui.press(NEXT)
        assert not isinstance(ui.app.screen, Dialog)
        assert [it.text for it in load_wordings(ui.app.database)] == ["I am a backend engineer."]


async def test_one_typed_answer_finishes_the_drill_that_enter_began(open_app):
    async with open_app() as ui:
        await ui.press("r", "enter")
        await ui.enter("Could you say that again?")
        await ui.press(NEXT)
        assert [it.status for it in ui.app.day.tasks if it.chore is Chore.DRILL] == [Status.DONE]


async def test_code_that_passes_only_examples_is_not_called_solved(open_app):
    own = add_problem(read_paste("Double\nDouble it.\nExample 1:\nInput: n = 2\nOutput: 4"))
    async with open_app(problem=own.id, language=Language.ENGLISH) as ui:
        await ui.press("c")
        assert "checked on those alone" in ui.text
        editor = ui.tab.query_one(Workbench).editor
        editor.text = editor.blank.replace("return 0", "return 4")
        await ui.press("ctrl+s", "p")
        assert ("finished in" in ui.text, "solved" in ui.text) == (True, False)
        assert [it.en for it in ui.app.day.gains(0, 0)] == [
            "Finished, but not fully judged: Double."
        ]


@pytest.mark.parametrize("is_written", [True, False])
async def test_a_second_go_never_shows_the_first(open_app, clock, is_written):
    async with open_app() as ui:
        await ui.press("h", "c")
        if is_written:
            await submit_the_reference(ui)
        await ui.press(">New attempt", "y")
    clock.jump(2 * DAY.total_seconds())
    async with open_app(problem=None) as ui:
        await ui.press("t", "down", "enter")
        assert ("Go back to the starter?" in ui.text, "popleft" in ui.text) == (is_written, False)
        assert ("def ladderLength" in ui.text) != is_written
        await ui.press("enter", *"# mine")
        written = ui.tab.query_one(Workbench).editor.text
        assert ("# mine" in written, "popleft" in written) == (True, False)
    async with open_app(problem=None) as ui:
        assert ("13:00 left" if is_written else "20:00 left") in ui.rows[0]
