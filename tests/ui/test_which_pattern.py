from wordladder_tui.store.which_pattern import which_pattern_today
from wordladder_tui.ui.rehearse.which_pattern_dialog import WhichPatternDialog

from wordladder_tui.store.reviews import review_count


async def test_type_four_parts_and_take_the_suggestion(open_app, clock):
    async with open_app() as ui:
        await ui.press("r", "K")
        assert "famous chef" in ui.text
        assert "2:00" in ui.text
        await ui.enter("每個人")
        assert "Which method would you use?" in ui.text
        await ui.press("ctrl+u")
        await ui.enter("DFS")
        await ui.press("enter")
        await ui.press("ctrl+u", "v", "1", "u", "l", "enter")
        assert "Nodes v1ul" in ui.text
        clock.now += 130
        assert "Each person" not in ui.text
        await ui.enter("friendships [/b]")
        assert "0:10" in ui.text
        for shown in ("Not sure: compare v1ul", "[/b]", "Wrong DFS", "some path", "▶ 1 Again"):
            assert shown in ui.text
        assert "每一步的成本相同" in ui.text
        await ui.press("enter")
        assert "pairs of photos" in ui.text
        assert which_pattern_today(ui.app.database, clock()).done == ["which-search/introductions"]
        await ui.press("escape")
        assert "0 to review and 12 new" in ui.text


async def test_opened_on_its_own_reveal_rate_undo_and_one_more(open_app):
    async with open_app() as ui:
        await ui.app.push_screen(WhichPatternDialog())
        await ui.press("ctrl+n", "enter")
        assert "Each person is a node." in ui.text
        assert review_count(ui.app.database) == 0
        await ui.click_on("Good")
        await ui.press("f2")
        assert "Each person is a node." in ui.text
        await ui.press("4", "ctrl+n", "3")
        assert "Done for today" in ui.text
        assert review_count(ui.app.database) == 2
        await ui.press("enter")
        assert "An extra problem" in ui.text
        assert "quickest ride" in " ".join(ui.text.replace("│", "").split())
