import pytest

from wordladder_tui.base.phrase import Language
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.gaps import gaps_in
from wordladder_tui.store.problems import add_attempt
from wordladder_tui.store.reviews import make_due, review_count
from wordladder_tui.store.settings import save_setting


def make_due_now(ui, *cards):
    ui.app.database.write(lambda connection: make_due(connection, cards, ui.app.clock()))


async def test_say_rate_and_undo(open_app):
    async with open_app() as ui:
        await ui.press("r")
        assert "0 to review and 12 new" in ui.text
        await ui.press("enter", "3")
        assert "再說一次" in ui.text
        assert "say that again" not in ui.text
        await ui.press("space")
        await ui.click_on("Good")
        assert "一點時間" in ui.text
        assert review_count(ui.app.database) == 1
        await ui.press("u")
        assert "再說一次" in ui.text
        assert review_count(ui.app.database) == 0


async def test_typing_suggests_a_rating_and_the_learner_has_the_last_word(open_app):
    async with open_app() as ui:
        make_due_now(ui, "restate.listed", "restate.move")
        await ui.press("r", "y")
        await ui.enter("we change two letters [/b]")
        assert "letters [/b]\n✗ Wrong You said “two" in ui.text
        assert "▶ 1 Again" in ui.text
        await ui.press("k", "n", "4", "escape", "f")
        assert "_____" in ui.text
        await ui.enter(" ".join(gaps_in(ui.tab.drill.question.card.line).answers))
        await ui.press("enter")
        ratings = ui.app.database.read(
            lambda it: it.execute("SELECT rating FROM reviews").fetchall()
        )
        assert ratings == [(4,), (3,)]


async def test_three_grammar_notes_fit_with_the_cue_and_keeping_warns_of_more(open_app):
    async with open_app() as ui:
        make_due_now(ui, "restate.inputs")
        await ui.press("r")
        assert "Recall tomorrow 明天預估記得 Met" in ui.text
        await ui.press("y")
        await ui.enter("It have begin word and end word, and all the word is in dictionary")
        assert ui.text.count("→") == 3
        for part in ("我們有一個起點單字", "You said", "Better", "So we have", "4 Easy"):
            assert part in ui.text
        await ui.press("k")
        assert "compare it with the model" in ui.text


async def test_the_date_and_the_minutes_shape_the_plan(open_app):
    async with open_app() as ui:
        await ui.press("r", "d")
        await ui.enter("14")
        assert "in 14 days" in ui.text
        await ui.press("M")
        await ui.enter("0")
        assert "from 5 to 240" in ui.text
        await ui.press("escape", "M")
        await ui.enter("5")
    async with open_app() as ui:
        await ui.press("r")
        assert "3 new, about 5 of your 5 drill minutes" in ui.text
        assert "lines will not fit" in ui.text
        await ui.press("enter", *["space", "4"] * 3, "escape")
        assert "Weakest stages" in ui.text


async def test_a_finished_drill_goes_back_to_the_plan(open_app, clock):
    async with open_app() as ui:
        save_setting(ui.app.database, "drill_minutes", 5)
        await ui.press("r", "enter")
        while ui.tab.drill.question:
            clock.now += 120
            await ui.press("space", "4")
        assert "Done for today" in ui.text


@pytest.mark.parametrize(
    ("language", "row"),
    [
        (Language.BOTH, "03-04 Word Ladder II mock ✓ 45:10 ▪12"),
        (Language.CHINESE, "03-04 單字階梯 II 模擬 ✓ 45:10 ▪12"),
    ],
)
async def test_an_attempt_names_its_problem_on_one_row(open_app, clock, language, row):
    async with open_app(language=language) as ui:
        past = PastAttempt("word-ladder-ii", "interview", clock.now, 2710, 12, True)
        ui.app.database.write(lambda it: add_attempt(it, past))
        await ui.press("r")
        assert row in ui.text


async def test_settings_the_puzzle_and_the_hints_last_until_a_new_attempt(open_app, clock):
    async with open_app() as ui:
        await ui.press("h", "h", "l", "L", "D", "b", "plus", "n")
        puzzle = ui.app.puzzle
        clock.now += 60
    async with open_app() as ui:
        app = ui.app
        assert (app.language, app.written_in.id, app.speed) == ("en", "go", 2)
        assert (app.hints.shown, app.puzzle, app.current_theme.dark) == (2, puzzle, False)
        assert "19:00 left" in ui.text
        await ui.press("T", "y")
    async with open_app() as ui:
        assert (ui.app.hints.used, ui.app.puzzle.begin) == (0, "hit")
        await ui.press("r")
        assert "Word Ladder code ✗ 1:00 ▪2" in ui.text


async def test_with_nowhere_to_write_the_app_still_works_and_says_so(open_app, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("WORDLADDER_HOME", str(home / "file/folder"))
    async with open_app() as ui:
        assert "Not saving" in ui.rows[0]
        ui.app.clear_notifications()
        await ui.press("r", "enter", "space", "3")
        assert "一點時間" in ui.text
        await ui.press("c", "x", "ctrl+r")
        assert "NameError" in ui.text


async def test_about_you_is_written_one_sentence_at_a_time_and_then_drilled(open_app):
    async with open_app() as ui:
        await ui.press("r", "F")
        assert "你的職位是什麼" in ui.text
        await ui.enter("I'm a [role] with 5 years of experience.")
        assert "in place of [role]" in ui.text
        await ui.press("ctrl+u")
        await ui.enter("I'm a backend engineer.")
        await ui.press("enter", "pageup", "pageup")
        assert ui.text.count("I'm a backend engineer.") == 2
        await ui.press("escape", "y")
        await ui.enter("I am a backend engineer")
        assert "✓" in ui.text


async def test_retelling_needs_a_solved_problem(open_app, clock):
    async with open_app() as ui:
        await ui.press("r", "w")
        assert "Solve a problem first" in ui.text
        past = PastAttempt("two-sum", "practice", clock(), 60, 0, True)
        ui.app.database.write(lambda connection: add_attempt(connection, past))
        await ui.press("w", "enter")
        clock.now += 100
        await ui.enter("I use a hash map.")
        assert "✓ I'll use a hash map" in ui.text
        await ui.press(*["enter"] * 4)
        assert "1:40 → 0:00 → 0:00" in ui.text
