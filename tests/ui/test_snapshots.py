"""The main screens, as text. After a change that is meant, run them with UPDATE_SNAPSHOTS=1."""

import os
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tests.practice.learners import attempt
from wordladder_tui.base.phrase import Language
from wordladder_tui.practice.fluency import Fluency
from wordladder_tui.practice.schedule import DAY
from wordladder_tui.store.database import Database
from wordladder_tui.store.settings import save_setting
from wordladder_tui.store.slips import SlipStore
from wordladder_tui.store.speech import SpeechStore

SCREENS = {
    "problem": "p h",
    "script": "s right",
    "watch": "b right right right",
    "card": "r enter space",
    "today": "escape t",
    "mock": "i enter enter",
}
LOOKS = [((80, 24), Language.BOTH), ((80, 24), Language.CHINESE), ((160, 48), Language.ENGLISH)]


def practise_for_three_days(clock):
    with closing(Database()) as database:
        save_setting(database, "interview_date", date(2030, 3, 18))
        for day, problem in enumerate(["word-ladder", "two-sum", "coin-change"]):
            attempt(database, problem, clock(), hints=day == 0)
            SlipStore(database, clock).remember(
                "It use a set. " * (6 - 2 * day) + "It uses a set. " * 20
            )
            SpeechStore(database, clock).add("retelling", Fluency(80 + 15 * day, 60, 4 - day))
            clock.jump(DAY.total_seconds())


@pytest.mark.parametrize(("size", "language"), LOOKS, ids=str)
async def test_the_main_screens_look_as_they_did(open_app, clock, size, language):
    practise_for_three_days(clock)
    pictures = []
    async with open_app(size, language=language, seed=1) as ui:
        await ui.until(ui.app, "day", bool)
        for name, keys in SCREENS.items():
            await ui.press(*keys.split())
            pictures += [f"==== {name}", *(row.rstrip() for row in ui.rows)]
    path = Path(__file__).with_name("snapshots") / f"{size[0]}x{size[1]}-{language}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text("\n".join(pictures) + "\n", "utf-8")
    assert pictures == path.read_text("utf-8").splitlines()
