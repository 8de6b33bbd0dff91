from tests.ui.driver import RANDOM_INPUT
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.gaps import gaps_in
from wordladder_tui.store.problems import add_attempt
from wordladder_tui.store.reviews import make_due, review_count
from wordladder_tui.store.settings import save_setting


def solve(ui, problem):
    past = PastAttempt(problem, "practice", ui.app.clock(), 60, 0, True)
    ui.app.database.write(lambda connection: add_attempt(connection, past))


def ratings(ui):
    return ui.app.database.read(lambda it: [n for (n,) in it.execute("SELECT rating FROM reviews")])


async def ask(ui, card):
    solve(ui, "word-ladder")
    ui.app.database.write(lambda connection: make_due(connection, [card], ui.app.clock()))
    await ui.press("r", "enter")
    while ui.tab.drill.exercise.card != card:
        await ui.press("enter", "4")


async def test_reveal_rate_and_undo(open_app):
    async with open_app() as ui:
        await ui.press("r")
        assert "0 to review and" in ui.text
        await ui.press("enter")
        assert ("再說一次" in ui.text, "say that again" in ui.text) == (True, False)
        await ui.press("space")
        await ui.click_on("Good")
        assert ("一點時間" in ui.text, ratings(ui)) == (True, [3])
        await ui.press("f2")
        assert ("say that again" in ui.text, ratings(ui)) == (True, [])
        await ui.press("enter", "enter", "left", "enter")
        assert ratings(ui) == [2, 1]


async def test_typing_suggests_a_rating_and_a_failed_card_returns_with_gaps(open_app, clock):
    async with open_app() as ui:
        await ask(ui, "restate.move")
        await ui.enter("we change two letters [/b]")
        assert "letters [/b]\n✗ Wrong You said “two" in ui.text
        assert "▶ 1 Again" in ui.text
        await ui.press(">Keep your answer", "escape", "enter")
        clock.now += 100
        await ui.press("enter", "4")
        assert "_____" in ui.text
        await ui.enter(" ".join(gaps_in(ui.tab.drill.exercise.line).answers))
        await ui.press("enter")
        assert ratings(ui)[-3:] == [1, 4, 3]


async def test_three_grammar_notes_fit_with_the_cue_and_keeping_warns_of_more(open_app):
    async with open_app() as ui:
        await ask(ui, "restate.inputs")
        await ui.enter("It have begin word and end word, and all the word is in dictionary")
        assert "\n".join(ui.rows[:-1]).count("→") == 3
        for part in ("我們有一個起點單字", "You said", "Better", "So we have", "4 Easy"):
            assert part in ui.text
        await ui.press(">Keep your answer")
        assert "compare it with the model" in ui.text


async def test_a_finished_drill_shows_what_is_remembered(open_app, clock):
    async with open_app() as ui:
        save_setting(ui.app.database, "day_minutes", 10)
        await ui.press("t", "r", "enter")
        while ui.tab.drill.exercise:
            clock.now += 120
            await ui.press("space", "4")
        ui.app.clear_notifications()
        await ui.settle()
        assert ("phrases are done" in ui.text, " 0%" in ui.text) == (True, False)
        assert "would remember" in ui.text


async def test_a_pattern_is_asked_part_by_part(open_app):
    async with open_app() as ui:
        await ui.press(">Name the pattern")
        assert "famous chef" in ui.text
        await ui.enter("每個人")
        assert "Which method would you use?" in ui.text
        await ui.press("ctrl+u")
        for part in ("DFS", "it is fast", "v1ul", "friendships [/b]"):
            assert "Each person" not in ui.text
            await ui.enter(part)
        assert ("▶ 1 Again" in ui.text, "some path" in ui.text) == (True, True)
        await ui.press("end")
        await ui.pilot.wait_for_scheduled_animations()
        assert ("Unsure v1ul" in ui.text, "[/b]" in ui.text) == (True, True)
        await ui.press("enter")
        assert ("photos" in ui.text, review_count(ui.app.database)) == (True, 1)


async def test_settings_the_puzzle_and_the_hints_last_until_a_new_attempt(open_app, clock):
    async with open_app() as ui:
        await ui.code_in("go")
        await ui.press("h", "h", ">Dark or light", "b", ">Play faster", *RANDOM_INPUT, "l")
        puzzle = ui.app.puzzle
        clock.now += 60
    async with open_app() as ui:
        app = ui.app
        assert (app.language, app.written_in.id, app.speed) == ("en", "go", 2)
        assert (app.hints.shown, app.puzzle, app.current_theme.dark) == (2, puzzle, False)
        assert "19:00 left" in ui.text
        await ui.press(">New attempt", "y")
    async with open_app() as ui:
        assert (ui.app.hints.used, ui.app.puzzle.begin) == (0, "hit")


async def test_with_nowhere_to_write_the_app_still_works_and_says_so(open_app, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("WORDLADDER_HOME", str(home / "file/folder"))
    async with open_app() as ui:
        assert "Not saving" in ui.rows[0]
        ui.app.clear_notifications()
        await ui.press("r", "enter", "space", "3")
        assert "一點時間" in ui.text
        await ui.press("escape", "c", "x", "ctrl+r")
        assert "NameError" in ui.text


async def test_about_you_is_written_one_sentence_at_a_time_and_then_drilled(open_app):
    async with open_app() as ui:
        await ui.press(">Write your introduction")
        assert "你的職位是什麼" in ui.text
        await ui.enter("I'm a [role] with 5 years of experience.")
        assert "in place of [role]" in ui.text
        await ui.press("ctrl+u")
        await ui.enter("I'm a backend engineer.")
        await ui.press("enter", "up", "up")
        assert ui.text.count("I'm a backend engineer.") == 2
        await ui.press("escape", "r", "enter")
        await ui.enter("I am a backend engineer")
        assert "✓" in ui.text


async def test_a_problem_is_retold_in_three_rounds(open_app, clock):
    async with open_app(problem="two-sum") as ui:
        await ui.press(">Explain this problem")
        assert "in 3 minutes" in ui.text
        await ui.enter("I use a hash map.")
        assert "✓ I'll use a hash map" in ui.text
        await ui.press(*["enter"] * 4)
        assert ("in 1 minute" in ui.text, ratings(ui)) == (True, [])
        await ui.press("3")
        assert (ui.tab.drill.exercise, ratings(ui)) == (None, [3])
