"""Nothing that was typed vanishes unless the learner said so."""

import os
import sqlite3
from contextlib import closing

import pytest

from tests.systems import not_on_windows
from tests.waiting import RULES
from wordladder_tui.base.files import read_named_file
from wordladder_tui.mock.mock import Mock
from wordladder_tui.store import database
from wordladder_tui.store.drafts import Draft
from wordladder_tui.store.wordings import load_wordings
from wordladder_tui.ui.code.draft_editor import DraftEditor

ANSWER = "We want the shortest chain"


async def begin_and_type(ui):
    await ui.press("i", "enter", "enter")
    await ui.paste(ANSWER)


async def test_going_on_sends_what_is_in_the_box(open_app):
    async with open_app() as ui:
        await begin_and_type(ui)
        await ui.press("ctrl+n")
        assert ANSWER in [it.text.en for it in ui.tab.mock.record.stages["restate"].turns]
        assert ui.app.focused.text == ""


async def test_an_unsent_answer_is_back_in_its_box_after_quitting(open_app):
    async with open_app() as ui:
        await begin_and_type(ui)
        await ui.press("ctrl+q")
        assert ui.app._exit
    async with open_app() as ui:
        await ui.press("i")
        assert ui.app.focused.text == ANSWER


@pytest.mark.parametrize("is_sent", [False, True])
async def test_an_answer_outlasts_catching_up_with_another_copy(open_app, clock, is_sent):
    async with open_app() as ui:
        await begin_and_type(ui)
        other = Mock(ui.tab.mocks.unfinished("word-ladder"), ui.tab.mocks, clock, RULES)
        other.send("Hello")
        await other.reply()
        await ui.press("enter") if is_sent else ui.app.save_time()
        await ui.settle()
        assert (ui.tab.mock.record.revision, ui.app.focused.text) == (other.record.revision, ANSWER)


@pytest.mark.parametrize("close", ["escape", "f12"])
async def test_closing_the_talk_keeps_its_answer(open_app, close):
    async with open_app() as ui:
        await ui.press("i", "enter", "enter")
        while ui.tab.mock.record.stage != "code":
            await ui.tab.mock.go_on()
        await ui.settle()
        await ui.press("f12")
        await ui.paste(ANSWER)
        await ui.press(close)
        assert ANSWER not in ui.text
        await ui.press("f12")
        assert ui.app.focused.text == ANSWER


@pytest.mark.parametrize("leave", [["ctrl+q"], ["escape", "slash", "down", "enter"]])
async def test_leaving_code_that_is_not_saved_asks_first(open_app, home, leave):
    (home / "drafts").write_text("a file where the folder should be")
    async with open_app() as ui:
        await ui.press("c")
        await ui.paste("precious")
        await ui.press(*leave)
        assert "will be lost" in ui.text
        await ui.press("escape")
        assert not ui.app._exit
        assert "precious" in ui.tab.query_one(DraftEditor).text


async def test_a_form_outlasts_a_lock_and_a_stray_click(open_app, home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    async with open_app() as ui:
        await ui.press("s", ">Add a line")
        await ui.enter("My own line.")
        await ui.pilot.click(offset=(0, 0))
        with closing(sqlite3.connect(home / "progress.sqlite")) as other:
            other.execute("BEGIN IMMEDIATE")
            await ui.enter("提示")
        assert load_wordings(ui.app.database) == []
        await ui.press("enter")
        assert [it.text for it in load_wordings(ui.app.database)] == ["My own line."]


async def test_a_draft_deleted_while_open_is_written_again(open_app):
    async with open_app() as ui:
        await ui.press("c")
        await ui.paste("precious")
        editor = ui.tab.query_one(DraftEditor)
        editor.draft.path.unlink()
        editor._keep_in_step()
        assert "precious" in editor.draft.path.read_text("utf-8")


@pytest.fixture
def draft():
    made = Draft("word-ladder", "solution.py")
    made.path.parent.mkdir(parents=True)
    made.path.with_name("mine.py").write_text("old")
    return made


@not_on_windows("links without developer mode")
def test_archiving_a_relative_link_keeps_its_text(draft):
    draft.path.symlink_to("mine.py")
    assert draft.archive().read_text() == draft.path.with_name("mine.py").read_text() == "old"


def test_saving_keeps_a_hard_link(draft):
    os.link(draft.path.with_name("mine.py"), draft.path)
    draft.take_change()
    draft.save("n")
    assert draft.path.with_name("mine.py").read_text() == "n"


@pytest.mark.parametrize("version", [None, 99])
def test_an_export_is_refused_when_the_wordings_cannot_be_read(command, home, version):
    if version:
        with closing(sqlite3.connect(home / "progress.sqlite")) as newer:
            newer.execute(f"PRAGMA user_version = {version}")
    else:
        (home / "progress.sqlite").write_bytes(b"not a database" * 99)
    (home / "mine.txt").write_text("a good export")
    done = command("script", "--output", home / "mine.txt")
    assert (done.returncode, (home / "mine.txt").read_text()) == (2, "a good export")


@not_on_windows("backslash escapes")
@pytest.mark.parametrize("dragged", [r"{}/my\ lists/w\(1\).txt ", "file://{}/my%20lists/w(1).txt"])
def test_a_dragged_path_is_found(tmp_path, dragged):
    (tmp_path / "my lists").mkdir()
    (tmp_path / "my lists/w(1).txt").write_text("hot")
    assert read_named_file(dragged.format(tmp_path)) == "hot"


@pytest.mark.parametrize(
    ("opening", "leave"),
    [
        (">Explain this problem", "ctrl+n"),
        (">Explain this problem", "escape"),
        (">your introduction", "escape"),
    ],
)
async def test_leaving_an_answer_that_was_not_sent_asks_first(open_app, opening, leave):
    async with open_app() as ui:
        await ui.press(opening)
        await ui.paste(ANSWER)
        await ui.press(leave)
        assert "will be lost" in ui.text
        await ui.press("escape")
        assert ui.app.focused.text == ANSWER
