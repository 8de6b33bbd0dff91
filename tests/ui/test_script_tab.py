from tests.ui.driver import RANDOM_INPUT


async def test_a_covered_language_is_revealed_line_by_line(open_app):
    async with open_app() as ui:
        await ui.press("s", "right", "space")
        assert "我先重述一次題目" in ui.text
        assert "Let me restate" not in ui.text
        await ui.press("space")
        assert "Let me restate" in ui.text
        assert "So we have" not in ui.text
        await ui.press("space")
        assert "So we have" in ui.text
        await ui.press(">Cover the English, the Chinese")
        assert "我先重述一次題目" not in ui.text


async def test_a_code_line_lights_its_code_in_the_chosen_language(open_app):
    async with open_app((160, 48)) as ui:
        await ui.press("s")
        await ui.click_on("Code aloud")
        assert "▶ words = set(wordList)" in ui.text
        await ui.code_in("go")
        await ui.press("down", "down")
        assert "I'll use a slice" in ui.text
        assert "▶ queue := []string{beginWord}" in ui.text


async def test_lines_open_the_animation_at_their_point(open_app):
    async with open_app() as ui:
        await ui.press("s", *["right"] * 5, "down", "down", "down", "enter")
        assert "(dot)" in ui.text
        assert "(dog)" not in ui.text
        await ui.press("s", "right", "down", "down", "enter")
        assert "doesn't have dog" in ui.text


async def test_the_dry_run_and_the_layers_hint_follow_the_puzzle(open_app):
    async with open_app(seed=1) as ui:
        await ui.press("s", *["right"] * 5, "b", *RANDOM_INPUT, "s")
        puzzle = ui.app.puzzle
        assert puzzle.begin != "hit"
        assert f"Let's walk through {puzzle.begin} to {puzzle.end}" in ui.text
        await ui.press("h", "h", "h")
        assert f"Level 1: {puzzle.begin}" in ui.text


async def test_core_lines_have_a_star_and_a_legend(open_app):
    async with open_app() as ui:
        await ui.press("s")
        assert "★" not in ui.text
        await ui.press("right")
        assert "★ core" in ui.text
        assert "★ 2 So we have" in ui.text
        assert "\n1 Let me restate" in ui.text
        assert "then check.\n讓面試官" in ui.text
        await ui.press("right", "right", "end")
        assert "★ 15 Does that" in ui.text


async def test_a_line_can_be_reworded_added_and_reset(open_app):
    async with open_app() as ui:
        await ui.press("s", "e")
        await ui.enter(" [b]Cheers.")
        assert "[b]Cheers." in ui.text
        assert "yours; the script has: Hi" in ui.text
        await ui.press(">Add a line")
        await ui.enter("I work on compilers.")
        await ui.press("enter")
        assert "Type a cue" in ui.text
        await ui.enter("我做編譯器")
    async with open_app() as ui:
        await ui.press("s", ">script's wording", "y", "end")
        assert "Cheers" not in ui.text
        assert "I work on compilers." in ui.text
        await ui.press(">script's wording", "y")
        assert "compilers" not in ui.text


async def test_only_the_keys_of_a_dialog_show_while_it_is_open(open_app):
    async with open_app() as ui:
        await ui.press("s")
        tab_keys = ui.rows[-1]
        assert "forward" in tab_keys
        await ui.press("e")
        assert "forward" not in ui.text
        assert "esc close" in ui.rows[-1]
        assert "enter send" in ui.rows[-1]
        await ui.press("escape")
        assert ui.rows[-1] == tab_keys
