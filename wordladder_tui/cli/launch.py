"""Opening the app on a terminal."""

import gc

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.system import system
from wordladder_tui.cli.shared import Shared
from wordladder_tui.ui.app import WordLadderApp
from wordladder_tui.ui.messages import Watch


def launch(shared: Shared, opening: Watch | None = None) -> int:
    if not system.has_terminal():
        raise InputError("no_terminal")
    app = WordLadderApp(
        shared.problem if shared.chosen_problem or opening else None,
        language=shared.chosen_language,
        seed=shared.seed,
        opening=opening,
    )
    # All that is loaded by now lives as long as the app, so no collection need visit it.
    gc.freeze()
    app.run()
    if app.content_error:
        raise app.content_error
    return app.return_code or 0


def take_keyboard_back() -> None:
    """After a list has been piped in, the keys have to come from the terminal again."""
    try:
        system.reopen_keyboard()
    except OSError:
        raise InputError("no_terminal") from None
