import pytest

from tests.judge.samples import edited_reference
from wordladder_tui.base.phrase import Language
from wordladder_tui.ui.code.workbench import Workbench

SKIPS_A_LETTER = [
    ("range(len(letters))", "range(1, len(letters))"),
    ("letters = list(word)", "letters = list(word); print('[b]at', word)"),
]


@pytest.fixture
def draft(home):
    file = home / "drafts/word-ladder/solution.py"
    file.parent.mkdir(parents=True)
    return file


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_from_a_wrong_answer_to_the_first_difference(open_app, draft, size):
    draft.write_text(edited_reference("python", SKIPS_A_LETTER))
    async with open_app(size, language=Language("en")) as ui:
        await ui.press("c", "ctrl+r", "ctrl+d")
        assert "Your code · Python" in ui.text
        assert "▶ words = set(wordList)" in ui.text
        assert "never queued" not in ui.text
        await ui.press("right", ">every line", "right")
        assert "▶ words.discard(beginWord)" in ui.text
        await ui.press("j")
        assert "dot is one move from hot, but was never queued." in ui.text
        assert "!dot lot" in ui.text
        assert "[b]at hot" in ui.text
        await ui.press("home")
        assert "[b]at hot" not in ui.text
        await ui.press(">another input", "end", "enter")
        assert "✓ expected 0, got 0" in ui.text
        assert "first difference" not in ui.text


async def test_untraceable_code_falls_back_to_the_right_search(open_app, draft):
    draft.write_text(
        "import sys\ndef ladderLength(a, b, c):\n    return int(bool(sys.gettrace()))\n"
    )
    async with open_app(language=Language("en")) as ui:
        await ui.press("c", "ctrl+r", "ctrl+d")
        await ui.settle()
        assert ui.tab.id == "explorer"
        assert "answers differently" in ui.text


async def test_before_a_run_the_key_deletes_nothing(open_app, draft):
    draft.write_text("x = 1\n")
    async with open_app() as ui:
        await ui.press("c", "ctrl+home", "home", "ctrl+d")
        assert ui.tab.query_one(Workbench).editor.text == "x = 1\n"
