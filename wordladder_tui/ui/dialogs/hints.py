"""Revealing a hint, and showing the hints over any tab."""

from collections.abc import Callable
from typing import cast

from textual.app import ComposeResult

from wordladder_tui.base.strings import say
from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.ui.dialogs.dialog import Confirm, Dialog
from wordladder_tui.ui.hint_holder import HintHolder
from wordladder_tui.ui.keys import GivesHints, rare
from wordladder_tui.ui.problem.hints import HintList, SpeaksHints
from wordladder_tui.ui.state import SharedState


async def reveal_next(holder: HintHolder) -> bool:
    """False if the learner declined the solution. To be awaited in a worker."""
    app = cast(SharedState, holder.app)
    hints, shown = hints_of(app.problem), holder.hints.shown
    if shown < len(hints):
        question = Confirm(hints[shown].title, say("app.confirm_solution"))
        if hints[shown].solution and not await app.push_screen_wait(question):
            return False
        if holder.hints.shown == shown:
            holder.reveal_hint()
    return True


class HintDialog(Dialog[None], GivesHints, SpeaksHints):
    """The hints, over any tab and with room for code."""

    DEFAULT_CSS = "HintDialog #box > HintList { height: 1fr; } HintDialog #box { max-height: 44; }"
    RARE_ACTIONS = [rare("hide", "hide_hints"), rare("app.choose_code_language", "code_language")]

    def __init__(self, holder: HintHolder, reveal: Callable[[], object]) -> None:
        super().__init__(say("app.hints"))
        self._holder, self._reveal = holder, reveal

    def body(self) -> ComposeResult:
        yield HintList(self._holder)

    def action_hint(self) -> None:
        self._reveal()

    def on_hint_list_next_wanted(self) -> None:
        self._reveal()

    def action_hide(self) -> None:
        self._holder.hide_hints()
        self.action_close()
