"""The slips that are remembered, to look over, dismiss or delete."""

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from wordladder_tui.base.strings import say
from wordladder_tui.ui.dialogs.dialog import Confirm, Dialog
from wordladder_tui.ui.keys import rare
from wordladder_tui.ui.text import MUTED, lines
from wordladder_tui.ui.today.progress import draw_trends
from wordladder_tui.ui.widgets.prose import Prose

MOST_LISTED = 200


class SlipsDialog(Dialog[None]):
    DEFAULT_CSS = "SlipsDialog OptionList { margin-top: 1; height: auto; max-height: 50vh; }"
    RARE_ACTIONS = [rare("dismiss_note", "dismiss_note"), rare("forget", "forget_slips")]

    def __init__(self) -> None:
        super().__init__(say("slips.title"))

    def body(self) -> ComposeResult:
        yield Prose()
        yield OptionList(compact=True)

    def on_mount(self) -> None:
        self._load()

    def _load(self) -> None:
        history = self.app.slips.history()
        self._slips, trends = history.slips[::-1][:MOST_LISTED], history.trends()
        self.query_one("#box > Prose", Prose).source = (
            (lambda language, _: draw_trends(trends, language)) if trends else say("slips.none")
        )
        options = self.query_one(OptionList)
        options.set_options(
            lines(Content(f"{it.said} → {it.better}"), Content.styled(it.sentence, MUTED))
            for it in self._slips
        )
        options.highlighted = 0 if self._slips else None

    def action_dismiss_note(self) -> None:
        if (place := self.query_one(OptionList).highlighted) is not None:
            self.app.slips.dismiss([self._slips[place]])
            self._load()

    @work(group="asking")
    async def action_forget(self) -> None:
        if await self.app.push_screen_wait(
            Confirm(say("slips.title"), say("slips.confirm_forget"))
        ):
            self.app.slips.forget_all()
            self._load()
