"""Keys that arrive together do what they do when they are pressed one by one."""

import asyncio
import threading
from itertools import product

import pytest
from textual.events import Paste

from tests.puzzles import puzzle
from tests.terminal import Terminal
from wordladder_tui.ui import type_ahead
from wordladder_tui.ui.dialogs.dialog import Confirm

DONE = "ctrl+n"
MOCK = ["i", "enter", "enter"]

# The keys, and something that they leave on the screen.
BURSTS = {
    "a new tab": (["c", *"q = deque()"], "q = deque()"),
    "a tab seen before": (["c", "escape", "p", "c", *"slip = 1"], "slip = 1"),
    "out of the editor": (["c", *"ab", "escape", "enter", *"cd"], "abcd"),
    "a tab that searches first": (["b", "right", "right"], "step 3/8"),
    "a dialog": (["b", "e", "enter", "right"], "step 2/"),
    "a dialog from a worker": (
        ["ctrl+p", *"interview date", "enter", *"14", "enter", "enter", "t"],
        "in 14 day",
    ),
    "out of a dialog": (["?", "escape", "c", *"up = 1"], "up = 1"),
    "one dialog after another": (["/", "up", "enter", *"a task", "ctrl+s", "ctrl+s"], "a task"),
    "a form": (["b", "e", "end", "enter", *"dot", "ctrl+s", "right"], "step 2/"),
    "the palette": (["ctrl+p", *"to rehearsal", "enter", "enter"], "再說一次"),
    "another problem": (["/", "down", "enter", "c", *"slip = 1"], "slip = 1"),
    "a mock's next stage": ([*MOCK, DONE, *"how big is the list?", "enter"], "5,000 words"),
    "a mock's editor": ([*MOCK, *[DONE] * 3, *"q = deque()"], "q = deque()"),
    "a drill": (["r", "enter", *"Let me NOT", "enter"], "You said Let me NOT"),
    "the next card": (["r", "enter", "a", "enter", "3", *"quite so", "enter"], "quite"),
}


@pytest.fixture(autouse=True)
def endless_patience(monkeypatch):
    """So that no result depends on the speed of the machine."""
    monkeypatch.setattr(type_ahead, "PATIENCE_SECONDS", 600)


@pytest.mark.parametrize(("keys", "shown"), BURSTS.values(), ids=BURSTS)
async def test_keys_reach_what_the_keys_before_them_open(open_app, keys, shown):
    async with open_app(seed=5) as ui:
        await ui.burst(*keys)
        assert shown in ui.text


async def test_a_paste_keeps_its_place_among_the_keys(open_app):
    async with open_app() as ui:
        await ui.burst("c", "q", Paste(" = deque("), ")")
        assert "q = deque()" in ui.text


async def test_a_widget_has_its_size_before_its_first_key(open_app, monkeypatch):
    async with open_app((40, 10)) as ui:
        # As on a machine so quick that no frame falls between two keys.
        monkeypatch.setattr(ui.app.screen._update_timer, "resume", lambda: None)
        await ui.burst("i", "pagedown")
        await ui.pilot.wait_for_scheduled_animations()
        assert ui.app.focused.scroll_y > 0


async def test_keys_wait_for_a_short_search(open_app):
    words = list(map("".join, product("abcde", repeat=5)))
    async with open_app() as ui:
        await ui.press("b")
        ui.tab.open(puzzle("aaaaa", "eeeee", words))
        await ui.burst("right", "right")
        assert "aaaaa → eeeee" in ui.text
        assert "step 3/" in ui.text


@pytest.mark.parametrize("group", ["judge", "search"])
async def test_a_long_thread_does_not_keep_the_keys(open_app, monkeypatch, group):
    if group == "search":
        monkeypatch.setattr(type_ahead, "PATIENCE_SECONDS", 0.01)
    finish, delivered = threading.Event(), asyncio.Event()
    async with open_app() as ui:
        worker = ui.app.run_worker(finish.wait, group=group, thread=True)
        ui.app.watch(ui.app, "language", delivered.set, init=False)
        try:
            ui.post("s", "l")
            await asyncio.wait_for(delivered.wait(), 30)
            assert worker.is_running
        finally:
            finish.set()


async def test_quitting_does_not_wait_for_a_search(open_app, monkeypatch):
    finish, asked_to_exit = threading.Event(), asyncio.Event()
    async with open_app() as ui:
        monkeypatch.setattr(ui.app, "exit", asked_to_exit.set)
        ui.app.run_worker(finish.wait, group="search", thread=True)
        try:
            await ui.pilot.press("s", "ctrl+q")
            assert await asyncio.wait_for(asked_to_exit.wait(), 30)
        finally:
            finish.set()


async def test_a_handler_that_awaits_a_dialog_does_not_keep_its_answer(open_app):
    async with open_app() as ui:
        answer = asyncio.get_running_loop().create_future()
        title = ui.app.problem.title

        async def wait_for_answer():
            await answer

        await ui.app.push_screen(Confirm(title, title), answer.set_result)
        ui.tab.call_later(wait_for_answer)
        ui.post("l", "y")
        assert await asyncio.wait_for(answer, 30)


async def test_a_task_that_never_rests_does_not_lock_the_keyboard(open_app):
    async def spin(app, language):
        while app.language is language:
            await asyncio.sleep(0)

    async with open_app() as ui:
        ui.post("l")
        await asyncio.wait_for(spin(ui.app, ui.app.language), 30)


@pytest.mark.parametrize("quit_key", ["\x03", "\x11"], ids=["ctrl+c", "ctrl+q"])
def test_in_a_terminal_what_is_typed_before_quitting_is_saved(program, home, quit_key):
    with Terminal([program]) as terminal:
        terminal.wait_for("按 h 顯示")
        terminal.send(f"cq = deque(\x1b[200~[begin]\x1b[201~){quit_key}more keys")
        assert terminal.finish() == 0
    [draft] = home.rglob("solution.py")
    assert "q = deque([begin])\n" in draft.read_text("utf-8")


def test_in_a_terminal_keys_wait_for_an_outside_editor(program):
    with Terminal([program], {"VISUAL": "sed -i 1s/^/#outside/"}) as terminal:
        terminal.wait_for("按 h 顯示")
        terminal.send("c\x10$VISUAL\rq = deque()")
        terminal.wait_for("#outside")
        terminal.wait_for("q = deque()")
        terminal.send("\x11")
        assert terminal.finish() == 0
