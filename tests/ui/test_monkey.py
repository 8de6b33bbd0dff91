"""Random keys, clicks, pastes and resizes. MONKEY_SEEDS and MONKEY_STEPS make the run longer."""

import os
from random import Random

import pytest
from textual import events

from tests.catalogue import SEARCHES
from wordladder_tui.base.phrase import Language

SEEDS = range(*map(int, os.environ.get("MONKEY_SEEDS", "0-4").split("-")))
STEPS = int(os.environ.get("MONKEY_STEPS", "150"))
KEYS = [
    *"psbcri" * 2,
    *"tthlkgzvjeyuwx/1234",
    *["f4", "f4", "f7", "f12"],
    *["enter", "escape", "space", "right", "ctrl+n"] * 5,
    *["left", "up", "down", "home", "end", "tab", "backspace", "pagedown", "shift+left"],
    *["shift+right", "shift+tab", "plus", "minus", "question_mark", "right_square_bracket"],
    *["ctrl+r", "ctrl+s", "ctrl+g", "ctrl+t", "ctrl+p", "ctrl+o", "ctrl+z", "f2", "f3", "字"],
    *["ctrl+a", "ctrl+b", "ctrl+l", "pageup", "ctrl+d", "f4", "f6", "f8", "shift+f2"],
]
# Chance alone seldom gets this deep.
ROUTES = [
    "c ctrl+r ctrl+d",
    "b g",
    "b e end enter",
    "b e end up up up enter",
    "r enter",
    "t enter",
    "f4 down down enter",
    "f4 down down down down down down enter",
    "t f4 down down down down down down down enter",
    "ctrl+n ctrl+n enter ctrl+n",
    "i enter enter",
]
PASTES = [
    "[/b][red]a[@click=app.quit]x",
    "\x1b[2J\x1b]0;title\x07\x9b\x00",
    "ｈｏｔ，ｄｏｔ",
    "單字 {answer} $x %s",
    "5",
    "9" * 5000,
    "hot\r\ndot\tlot",
    'beginWord = "a", endWord = "c", wordList = ["a","b","c"]',
    '{"deadends": ["0000"], "target": "0000"}',
    "grid = [[0,1],[1,0]]",
    "3\n[[1,0],[0,1]]",
    "0,1 1,0",
]
SIZES = [(20, 5), (40, 10), (80, 24), (80, 24), (160, 48), (200, 6), (21, 60)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.one_in(4)
async def test_the_app_survives_a_monkey(open_app, clock, monkeypatch, seed):
    monkeypatch.setenv("VISUAL", "true")
    random = Random(seed)
    problem, language = (
        [problem.id for problem in SEARCHES][2 * seed % len([problem.id for problem in SEARCHES])],
        list(Language)[seed % len(Language)],
    )
    async with open_app(problem=problem, language=language, seed=seed) as ui:
        app = ui.app
        monkeypatch.setattr(app, "exit", lambda *_, **__: None)
        for _ in range(STEPS):
            clock.now += random.choice([0, 1, 1, 90, 86400])
            roll = random.random()
            if roll < 0.03:
                await ui.press("escape", "escape", *random.choice(ROUTES).split())
            elif roll < 0.8:
                # Posted, not pressed: a burst of keys must not wait for the app to catch up.
                key = random.choice(KEYS)
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            elif roll < 0.9:
                # As from a terminal. Pilot's click skips the queue, and needs a laid-out screen.
                x, y = map(random.randrange, app.size)
                for event in (events.MouseDown, events.MouseUp):
                    app.post_message(event(None, x, y, 0, 0, 1, False, False, False))
            elif roll < 0.96:
                app.post_message(events.Paste(random.choice(PASTES)))
            else:
                await ui.pilot.resize_terminal(*random.choice(SIZES))
            if random.random() < 0.6:
                await ui.pilot.pause(0)
                assert not set("\x1b\x07\x9b\x00") & set("".join(ui.rows))
        await ui.pilot.pause()
        assert app.is_running
