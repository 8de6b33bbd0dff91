"""Asking for the interview's date."""

from datetime import date

from wordladder_tui.base.strings import say
from wordladder_tui.practice.dates import parse_interview_date
from wordladder_tui.practice.schedule import local_day
from wordladder_tui.store.settings import save_setting
from wordladder_tui.ui.dialogs.prompt import Prompt
from wordladder_tui.ui.state import SharedState


async def ask_for_date(app: SharedState) -> None:
    def parse(typed: str) -> list[date | None]:
        # In a list, to tell a cleared date from a closed dialog.
        return [parse_interview_date(typed, local_day(app.clock()))]

    prompt = Prompt(say("rehearse.date_title"), say("rehearse.which_date"), parse)
    if answer := await app.push_screen_wait(prompt):
        save_setting(app.database, "interview_date", answer[0])
