"""VS Code's terminal keeps four keys for itself, and an input method keeps the letters."""

import pytest

from wordladder_tui.ui import keys
from wordladder_tui.ui.main_screen import TAB_KEYS, MainScreen


async def test_what_vs_code_takes_is_within_reach_without_letters(open_app, home):
    draft = home / "drafts/word-ladder/solution.py"
    draft.parent.mkdir(parents=True)
    draft.write_text("def ladderLength(a, b, c):\n    return 1\n")
    async with open_app() as ui:
        await ui.press("？")
        assert "Help" in ui.text
        await ui.press("escape", "c", "ctrl+r")
        for name, shown in [("正確的搜尋", "step 1/"), ("今天的計畫", "Drill today")]:
            await ui.press("f4")
            await ui.paste(name)
            await ui.press("down", "enter")
            assert shown in ui.text


@pytest.mark.parametrize("tab_key", TAB_KEYS.values())
async def test_no_tab_gives_another_meaning_to_a_key_that_works_anywhere(open_app, tab_key):
    def meanings(bindings):
        return {(key, it.description) for it in bindings for key in it.key.split(",")}

    fixed = dict(meanings(MainScreen.BINDINGS)) | {"v": "hear"}
    same_idea = {"coding_hint": "hint"}
    async with open_app() as ui:
        await ui.press(tab_key)
        for key, meaning in meanings(
            it for own in ui.tab.key_owners for it in keys.own_bindings(own)
        ):
            assert same_idea.get(meaning, meaning) == fixed.get(
                key, same_idea.get(meaning, meaning)
            )
