import sys

import pytest

from tests.judge.samples import edited_reference
from tests.systems import not_on_windows
from tests.terminal import Terminal
from wordladder_tui.base.files import MOST_SOURCE_BYTES
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.ui.code.workbench import Workbench


@pytest.fixture
def draft(home):
    file = home / "drafts/word-ladder/solution.py"
    file.parent.mkdir(parents=True)
    return file


def editor(ui):
    return ui.tab.query_one(Workbench).editor


async def test_typing_indents_and_survives_a_change_of_language_and_a_restart(open_app, draft):
    async with open_app() as ui:
        await ui.press("c", *"if", "space", "x", "colon", "enter", "y", "enter", "backspace", "z")
        assert "        if x:\n            y\n        z\n" in draft.read_text("utf-8")
        await ui.code_in("go")
        assert "func ladderLength" in ui.text
        await ui.code_in("python")
        assert "if x:" in ui.text
    async with open_app() as ui:
        await ui.press("c")
        assert "if x:" in ui.text


async def test_a_return_ends_a_python_block(open_app, draft):
    async with open_app() as ui:
        await ui.press("c", *"try", "colon", "enter", *"return", "enter", "z")
        assert "        try:\n            return\n        z\n" in draft.read_text("utf-8")


async def test_a_run_says_why_an_example_has_no_answer(open_app, draft):
    draft.write_text("def ladderLength(a, b, c):\n    return c.index(b) - 1\n")
    async with open_app((160, 48)) as ui:
        await ui.press("c", "ctrl+r")
        assert "Wrong answer" in ui.text
        assert "got no answer (Runtime error)" in ui.text
        assert "Submit with ctrl+s to look for the cause" in ui.text


@pytest.mark.parametrize(
    ("line", "named"), [("if a：", True), ("if 4 // 2：", True), ("if '：'  # ：", False)]
)
async def test_full_width_punctuation_in_code_is_named(open_app, draft, line, named):
    draft.write_text(f"def ladderLength(a, b, c):\n    {line}\n        return 0\n", "utf-8")
    async with open_app() as ui:
        await ui.press("c", "ctrl+r")
        assert "Compile error" in ui.text
        assert ("full-width character: ：" in ui.text) == named


async def test_the_clock_keeps_the_time_of_a_solution_until_a_new_attempt(open_app, draft, clock):
    draft.write_text(edited_reference("python", []))
    async with open_app() as ui:
        clock.now += 999
        await ui.press("c")
        clock.now += 233
        await ui.press("ctrl+s")
    async with open_app() as ui:
        await ui.press(">Pause or resume")
        clock.now += 60
        await ui.press("p")
        assert "solved in 3:53" in ui.text
        await ui.press(">New attempt", "y")
        assert "20:00 once you begin" in ui.text


async def test_every_language_is_highlighted(open_app):
    async with open_app() as ui:
        await ui.press("c", "escape")
        for language in code_languages():
            await ui.code_in(language.id)
            assert any(editor(ui)._highlights.values()), language.name


async def test_a_wrong_answer_is_named_and_opens_in_the_animation(open_app, draft):
    draft.write_text(
        edited_reference("python", [("in ascii_lowercase", "in ascii_lowercase[:-1]")])
    )
    async with open_app() as ui:
        await ui.press("c", "ctrl+r")
        assert "The examples pass" in ui.text
        await ui.press("ctrl+s")
        assert "→ z [z] expected 2, got 0" in ui.text
        assert "never tries the letter z" in ui.text
        assert "沒試過字母 z" in ui.text
        await ui.press("ctrl+g")
        assert "→ z · letter swap" in ui.text


async def test_an_error_shows_prints_as_text_and_moves_the_cursor(open_app, draft):
    draft.write_text("def ladderLength(a, b, c):\n    print('[/b]\\x1b[2J')\n    return c[99]\n")
    async with open_app() as ui:
        await ui.press("c", "f5")
        assert "[/b]\\x1b[2J" in ui.text
        assert editor(ui).cursor_location == (2, 4)


async def test_a_run_can_be_cancelled(open_app, draft):
    draft.write_text("def ladderLength(a, b, c):\n    while True: pass\n")
    async with open_app() as ui:
        await ui.press("c")
        await ui.pilot.press("ctrl+r", "escape")
        await ui.settle()
        assert "Canceled." in ui.text


async def test_own_cases_are_checked_kept_and_run(open_app):
    async with open_app() as ui:
        await ui.press("c", "escape", ">Add a case")
        await ui.enter('beginWord = "a", endWord = "a", wordList = ["a"]')
        assert "two ends always differ" in ui.text
        await ui.enter('beginWord = "a", endWord = "b", wordList = ["b"]')
    async with open_app() as ui:
        await ui.press("c", "ctrl+r")
        assert "✗ a → b [b] expected 2, got 0" in ui.text
        await ui.press(">Remove one of", "enter", "ctrl+r")
        assert "a → b" not in ui.text


async def test_an_outside_change_wins_and_nothing_is_lost(open_app, draft):
    async with open_app() as ui:
        await ui.press("c", "x")
        draft.write_bytes(b"\xef\xbb\xbf# outside\r\n")
        editor(ui).insert("mine")
        await ui.settle()
        assert editor(ui).text == "# outside\n"
        assert "outside" in draft.read_text("utf-8")
        assert "xmine" in next(draft.parent.glob("archive/*")).read_text("utf-8")
        await ui.press("escape", ">Archive the draft", "y")
        assert "Your code goes here" in editor(ui).text
        assert len(list(draft.parent.glob("archive/*"))) == 2


async def test_a_draft_that_is_not_utf8_is_moved_aside(open_app, draft):
    draft.write_bytes("# 單字".encode("big5"))
    async with open_app() as ui:
        await ui.press("c", "x")
        assert next(draft.parent.glob("archive/*")).read_bytes() == "# 單字".encode("big5")


APPEND = """ -c 'import sys; open(sys.argv[1], "a").write("# from afar")'"""


@pytest.mark.parametrize(
    ("command", "shown"),
    [(sys.executable + APPEND, "from afar"), ("no-such-editor", "did not start")],
    ids=["works", "missing"],
)
def test_the_outside_editor_in_a_real_terminal(program, command, shown):
    with Terminal([program], {"VISUAL": command}) as terminal:
        terminal.wait_for("Problem")
        terminal.send("c")
        terminal.wait_for("Your code")
        terminal.send("\x10$VISUAL\r")
        terminal.wait_for(shown)
        terminal.send("\x11")
        assert terminal.finish() == 0


def test_a_draft_survives_a_kill(program, draft):
    with Terminal([program]) as terminal:
        terminal.wait_for("Problem")
        terminal.send("c")
        terminal.wait_for("Your code")
        terminal.send("kept")
        terminal.wait_for("kept")
        terminal.send("!")
        terminal.wait_for("kept!")
    assert "kept" in draft.read_text("utf-8")


async def test_undoing_a_long_paste(open_app):
    async with open_app() as ui:
        await ui.press("c")
        before = editor(ui).text
        await ui.paste("x = 1\n" * 60)
        await ui.press("ctrl+z")
        assert editor(ui).text == before


async def test_code_that_cannot_be_saved_is_still_kept(open_app, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    async with open_app() as ui:
        await ui.press("c", "x")
        with monkeypatch.context() as patch:
            patch.setattr("wordladder_tui.store.drafts.write_atomically", refuse)
            await ui.press("y")
            await ui.code_in("go")
            await ui.code_in("python")
            await ui.press(">Archive the draft", "y")
            assert "xy" in editor(ui).text
            assert "Not saving" in ui.rows[0]
        await ui.press("enter", "z")
        assert "Not saving" not in ui.rows[0]


async def test_a_save_that_failed_is_tried_again_without_a_key(open_app, draft, monkeypatch):
    def held(*_):
        raise PermissionError(13, "in use by another program")

    draft.write_text("pass\n")
    async with open_app() as ui:
        with monkeypatch.context() as patch:
            patch.setattr("wordladder_tui.store.drafts.write_atomically", held)
            await ui.press("c", "x")
            assert "Not saving" in ui.rows[0]
        await ui.until(ui.app, "draft_trouble", lambda trouble: not trouble)
        assert draft.read_text("utf-8") == "xpass\n"


@pytest.mark.parametrize("piece", ["x = 1\n", "字", "\x1b"], ids=["lines", "wide", "spelled out"])
async def test_a_paste_past_the_limit_is_refused_and_the_draft_stays(open_app, draft, piece):
    async with open_app() as ui:
        await ui.press("c", "x")
        before = draft.read_text("utf-8")
        await ui.paste(piece * 400_000)
        editor(ui).pick_up_change()
        assert "holds up to 1 MB" in ui.text
        assert "最多只能放 1 MB" in ui.text
        assert editor(ui).text == draft.read_text("utf-8") == before
        assert list(draft.parent.iterdir()) == [draft]


async def test_typing_stops_at_the_limit(open_app, draft):
    draft.write_bytes((b"#" * 63 + b"\n") * (MOST_SOURCE_BYTES // 64))
    async with open_app() as ui:
        await ui.press("c", "x")
        assert "holds up to 1 MB" in ui.text
        await ui.press("delete", "y", "z")
        assert draft.read_text("utf-8").startswith("y#")
        assert draft.stat().st_size == MOST_SOURCE_BYTES


async def test_the_forms_boxes_refuse_too_much_and_keep_their_text(open_app):
    async with open_app() as ui:
        await ui.press("c", "escape", ">Add a case")
        await ui.paste("a" * 4001)
        assert "holds up to 4,000 characters" in ui.text
        assert ui.app.focused.value == "hit"
        await ui.press("tab", "tab", "tab")
        before = ui.app.focused.text
        await ui.paste("hot " * 300_000)
        assert "holds up to 1 MB" in ui.text
        assert ui.app.focused.text == before


async def test_long_code_loses_its_colours_and_nothing_else(open_app, draft):
    long = "# a few words\n" * 2000
    draft.write_text("a = 1\nb = 2\n")
    async with open_app() as ui:
        await ui.press("c", "down")
        await ui.paste(long)
        await ui.press("x")
        assert draft.read_text("utf-8") == f"a = 1\n{long}xb = 2\n"
        assert not editor(ui).is_syntax_aware
        await ui.press("ctrl+z", "ctrl+z")
        assert (editor(ui).is_syntax_aware, editor(ui).cursor_location) == (True, (1, 0))
        await ui.press("ctrl+y")
        assert (editor(ui).is_syntax_aware, editor(ui).text) == (False, f"a = 1\n{long}b = 2\n")
        await ui.press("f7", "y", "z")
        assert (editor(ui).is_syntax_aware, draft.read_text("utf-8")) == (True, "yz")


async def test_selected_rows_move_in_and_out_together(open_app, draft):
    draft.write_text("a\n  b\nc\n")
    async with open_app() as ui:
        await ui.press("c", "shift+down", "shift+down", "tab")
        assert draft.read_text("utf-8") == "    a\n      b\nc\n"
        await ui.press("shift+tab")
        assert draft.read_text("utf-8") == "a\n    b\nc\n"
        await ui.press("ctrl+z", "ctrl+z")
        assert draft.read_text("utf-8") == "a\n  b\nc\n"


@not_on_windows("file modes")
@pytest.mark.parametrize("linked", [False, True])
async def test_saving_keeps_the_files_mode(open_app, draft, tmp_path, linked):
    file = tmp_path / "mine.py" if linked else draft
    file.write_text("pass\n")
    file.chmod(0o754)
    if linked:
        draft.symlink_to(file)
    async with open_app() as ui:
        await ui.press("c", "x")
    assert (file.read_text("utf-8"), file.stat().st_mode & 0o777) == ("xpass\n", 0o754)
    assert draft.is_symlink() == linked


async def test_a_very_long_line_scrolls_sideways_until_it_is_undone(open_app):
    async with open_app() as ui:
        await ui.press("c")
        await ui.paste("hot " * 20_000 + "cog")
        assert not editor(ui).soft_wrap
        assert "hot cog" in ui.text
        await ui.press("ctrl+z")
        assert editor(ui).soft_wrap
        assert "def ladderLength" in ui.text
