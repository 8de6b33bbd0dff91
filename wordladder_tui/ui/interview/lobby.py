"""What stands around a mock: the welcome or the last report, and the stage's title."""

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.mock.mock import Mock
from wordladder_tui.mock.report import MockReport
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.ui.interview.report_view import draw_mock_report
from wordladder_tui.ui.text import HEADING, MUTED, heading, paragraphs, stacked


def draw_lobby(report: MockReport | None, language: Language, width: int) -> Content:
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
