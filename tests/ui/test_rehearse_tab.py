from wordladder_tui.store.reviews import load_plan, review_count
from wordladder_tui.ui.rehearse.card_view import CardView

DAY = 86400


async def test_say_rate_and_undo(open_app):
    async with open_app() as ui:
        await ui.press("r")
        assert "0 to review and 12 new" in ui.text
        await ui.press("enter", "3")
        assert "我先重述一次題目" in ui.text
        assert "Let me restate" not in ui.text
        await ui.press("space")
        await ui.click_on("Good")
        assert "題目給我一個起點單字" in ui.text
        assert review_count(ui.app.database) == 1
        await ui.press("u")
        assert "我先重述一次題目" in ui.text
        assert review_count(ui.app.database) == 0


async def test_typing_suggests_a_rating_and_the_learner_has_the_last_word(open_app):
    async with open_app() as ui:
        await ui.press("r", "y")
        await ui.enter("let me NOT restate the problem to make sure i understand [/b]")
        assert "let me [-NOT] restate" in ui.text
        assert "▶ 1 Again" in ui.text
        await ui.press("4", "escape", "f")
        assert "I'm given a _____ word, an _____ word, and a word _____." in ui.text
        await ui.enter("begin end list")
        await ui.press("enter")
        ratings = ui.app.database.read(
            lambda it: it.execute("SELECT rating FROM reviews").fetchall()
        )
        assert ratings == [(4,), (3,)]


async def test_a_stage_against_its_time(open_app, clock):
    async with open_app() as ui:
        await ui.press("r", "w", "enter", *["space"] * 5)
        assert "I plan to use BFS" not in ui.text
        clock.now += 34
        await ui.press("space")
        assert "0:34, over the goal of 0:30" in ui.text


async def test_two_weeks_of_rehearsal(open_app, clock):
    last_seen, puzzles = {}, []
    for day in range(14):
        async with open_app() as ui:
            await ui.press("r")
            if day == 0:
                await ui.press("d")
                await ui.enter("14")
            assert f"in {14 - day} day" in ui.text
            await ui.press("enter")
            view = ui.tab.query_one(CardView)
            while ui.tab.drill:
                last_seen[view.question.card.id] = day
                puzzles += filter(None, [view.question.puzzle])
                # The actions, not the keys: a key press waits for the app to go idle.
                await view.run_action("reveal")
                await view.run_action("rate(4)")
                await ui.pilot.pause(0)
            await ui.settle()
            assert "Nothing more is due today" in ui.text
            deck = load_plan(ui.app.database, clock.now).deck
        clock.now += DAY
    assert set(last_seen) == {card.id for card in deck}
    assert min(last_seen.values()) >= 12
    assert len(set(puzzles)) == len(puzzles) > 1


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
        assert "1:00 ▪▪" in ui.text


async def test_with_nowhere_to_write_the_app_still_works_and_says_so(open_app, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("WORDLADDER_HOME", str(home / "file/folder"))
    async with open_app() as ui:
        assert "Not saving" in ui.rows[0]
        ui.app.clear_notifications()
        await ui.press("r", "enter", "space", "3")
        assert "題目給我一個起點單字" in ui.text
        await ui.press("c", "x", "ctrl+r")
        assert "NameError" in ui.text
