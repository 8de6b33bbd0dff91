"""Asking for a setting. Each is to be awaited in a worker, and escape leaves it as it was."""

from datetime import date

from textual.content import Content

from wordladder_tui.base.strings import say
from wordladder_tui.practice.budget import DEFAULT_DAY_MINUTES, parse_minutes
from wordladder_tui.practice.dates import parse_interview_date
from wordladder_tui.practice.schedule import local_day
from wordladder_tui.practice.turn_taking import DEFAULT_WAIT, parse_wait
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.ui.dialogs.dialog import Menu
from wordladder_tui.ui.dialogs.prompt import Prompt
from wordladder_tui.ui.state import SharedState


async def ask_for_schedule(app: SharedState) -> None:
    def parse_date(typed: str) -> list[date | None]:
        # In a list, to tell a cleared date from a closed dialog.
        return [parse_interview_date(typed, local_day(app.clock()))]

    settings = app.settings
    when = Prompt(say("day.date_title"), say("day.which_date"), parse_date, settings.interview_date)
    if answer := await app.push_screen_wait(when):
        app.change_settings(interview_date=answer[0])
    question = say("day.how_many_minutes", default=DEFAULT_DAY_MINUTES)
    how_long = Prompt(say("day.minutes_title"), question, parse_minutes, settings.day_minutes)
    if minutes := await app.push_screen_wait(how_long):
        app.change_settings(day_minutes=minutes)
    app.load_day()


async def ask_for_code_language(app: SharedState) -> None:
    languages = code_languages()
    rows = [(lambda *_, name=it.name: Content(name), it) for it in languages]
    menu = Menu(say("day.which_language"), rows, languages.index(app.written_in))
    if chosen := await app.push_screen_wait(menu.add_class("-small")):
        app.written_in = chosen


async def ask_for_wait(app: SharedState) -> None:
    question = say("voice.how_long_a_wait", default=f"{DEFAULT_WAIT:g}")
    prompt = Prompt(say("voice.wait_title"), question, parse_wait, f"{app.settings.turn_wait:g}")
    if wait := await app.push_screen_wait(prompt):
        app.change_settings(turn_wait=wait)
        app.voice.reopen()
