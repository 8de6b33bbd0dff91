"""What stands around a mock: the welcome or the last report, and the stage's title."""

from functools import partial

from textual import work
from textual.containers import VerticalScroll
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.mock.mock import Mock
from wordladder_tui.mock.report import MockReport, OwnSentence
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.store.mocks import save_report
from wordladder_tui.ui.dialogs.dialog import Confirm
from wordladder_tui.ui.interview.report_view import draw_mock_report
from wordladder_tui.ui.keys import rare
from wordladder_tui.ui.text import HEADING, MUTED, heading, paragraphs, stacked
from wordladder_tui.ui.voice.keys import Confirms
from wordladder_tui.ui.widgets.prose import Prose


def _draw_lobby(report: MockReport | None, language: Language, width: int) -> Content:
    if report:
        return draw_mock_report(report, language, width)
    return paragraphs(*(stacked(say(f"interview.welcome_{n}"), language) for n in (1, 2, 3)))


def draw_stage(mock: Mock | None, language: Language) -> Content:
    if not mock or mock.record.finished:
        return Content()
    aim = say("interview.aim", time=minutes_and_seconds(mock.stage.budget))
    mode, stages = say(f"interview.{mock.record.mode}"), [*mock.record.stages]
    return Content.assemble(
        (f"{stages.index(mock.interviewer.stage_id) + 1}/{len(stages)} ", HEADING),
        heading(mock.title, language),
        (f" · {aim.short(language)} · {mode.short(language)}", MUTED),
    )


class Lobby(VerticalScroll, Confirms):
    RARE_ACTIONS = [rare("save_report", "save_report")]

    def __init__(self, report: MockReport | None) -> None:
        super().__init__(Prose(partial(_draw_lobby, report)), id="lobby")
        self._report = report

    @property
    def _unconfirmed(self) -> list[OwnSentence]:
        known = {slip.sentence for slip in self.app.slips.history().slips}
        return (
            [it for it in self._report.heard_slips if it.said not in known] if self._report else []
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(
            self._unconfirmed if action == "confirm" else action != "save_report" or self._report
        )

    @work(group="asking")
    async def action_confirm(self) -> None:
        for own in self._unconfirmed:
            question = say("voice.confirm_slip", said=own.said, better=own.other)
            if await self.app.push_screen_wait(Confirm(say("slips.title"), question)):
                self.app.slips.remember(own.said)
        self.refresh_bindings()

    def action_save_report(self) -> None:
        assert self._report
        try:
            path = save_report(self._report.record, self._report.markdown(self.language))
        except OSError as error:
            self.app.tell(say("interview.not_saved", reason=error.strerror), "warning")
        else:
            self.app.tell(say("interview.saved", file=printable(str(path))))
