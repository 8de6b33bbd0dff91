"""Connecting a chat model, testing it, and turning it off."""

from textual import work
from textual.app import ComposeResult

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.coach.coach import Coach
from wordladder_tui.coach.endpoint import CoachError, Endpoint
from wordladder_tui.coach.exam import examine
from wordladder_tui.store.settings import CoachSetting
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import rare
from wordladder_tui.ui.widgets.prose import Caption, Prose
from wordladder_tui.ui.widgets.text_boxes import ValueBox


class CoachForm(Dialog[None]):
    DEFAULT_CSS = """
    CoachForm Caption { color: $text-muted; }
    CoachForm #notice { margin-bottom: 1; }
    CoachForm #status { margin-top: 1; }
    """
    RARE_ACTIONS = [rare("turn_off", "coach_off")]

    def __init__(self) -> None:
        super().__init__(say("coach.title"))

    def body(self) -> ComposeResult:
        yield Prose(say("coach.what_is_sent", where=say("coach.the_address")), id="notice")
        yield Caption(say("coach.url"))
        yield ValueBox()
        yield Caption(say("coach.model"))
        yield ValueBox()
        yield Prose(id="status")

    def on_mount(self) -> None:
        if chosen := self.app.settings.coach:
            url, model = self.query(ValueBox)
            url.value, model.value = chosen.url, chosen.model

    def _say(self, status: Phrase) -> None:
        self.query_one("#status", Prose).source = status

    @work(group="coach", exclusive=True)
    async def on_input_submitted(self) -> None:
        url, model = self.query(ValueBox)
        if url.value and not model.value:
            model.focus()
            return
        try:
            endpoint = Endpoint.checked(url.value, model.value)
            grade = await examine(
                Coach(endpoint), lambda at, of: self._say(say("coach.item", number=at, total=of))
            )
        except InputError as error:
            self._say(explain(error))
        except CoachError as error:
            self._say(error.reason)
        else:
            self.app.change_settings(
                coach=CoachSetting(endpoint.url, endpoint.model, grade.has_passed)
            )
            self._say(grade.in_words)

    def action_turn_off(self) -> None:
        self.workers.cancel_group(self, "coach")
        self.app.change_settings(coach=None)
        self._say(say("coach.is_off"))
