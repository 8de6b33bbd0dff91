from tests.practice.test_slips import INTRODUCTION, REPAIRED
from wordladder_tui.store.wordings import load_wordings


async def test_an_introduction_is_repaired_before_it_is_kept(open_app):
    async with open_app() as ui:
        await ui.press("r", ">Write your introduction")
        await ui.enter(INTRODUCTION)
        await ui.until(ui.app.screen.query_one("#error"), "source", bool)
        assert load_wordings(ui.app.database) == []
        await ui.press("enter")
        assert [own.text for own in load_wordings(ui.app.database)] == [REPAIRED]
        await ui.press("escape", ">See your slips")
        assert (INTRODUCTION in ui.text, "Plurals" in ui.text) == (True, True)
        await ui.press(">Dismiss")
        assert len(ui.app.slips.history().slips) == 1
