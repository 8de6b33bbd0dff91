"""The script as the commands see it."""

from contextlib import closing

from wordladder_tui.cli.shared import Shared
from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.script import Stage
from wordladder_tui.store.database import Database
from wordladder_tui.store.settings import load_settings
from wordladder_tui.store.wordings import own_script


def learners_script(shared: Shared) -> dict[str, Stage]:
    """In their own wordings, and for the programming language that they last chose."""
    with closing(Database(create=False)) as database:
        written_in = code_language(load_settings(database).code_language)
        return own_script(database, shared.problem, written_in)
