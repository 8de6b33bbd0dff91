"""What the learner has stored, as the commands read it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.cli.shared import Shared
from wordladder_tui.lesson.script import Stage
from wordladder_tui.problems.languages import code_language
from wordladder_tui.store.database import Database
from wordladder_tui.store.settings import load_settings
from wordladder_tui.store.wordings import own_script


@contextmanager
def stored_progress() -> Iterator[Database]:
    """Refuses at the end if the file was unreadable: an empty stand-in must not pass for it."""
    with closing(Database(create=False)) as database:
        yield database
    if database.trouble and database.is_unread:
        raise RefusalError(database.trouble)


def learners_script(shared: Shared) -> dict[str, Stage]:
    """In their own wordings, and for the programming language that they last chose."""
    with stored_progress() as database:
        written_in = code_language(load_settings(database).code_language)
        return own_script(database, shared.problem, written_in)
