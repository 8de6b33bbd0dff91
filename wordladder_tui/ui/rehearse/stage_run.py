"""A whole stage in order, against its time."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.reactive import var

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import DRY_RUN, Stage
from wordladder_tui.practice.timer import Clock, Countdown, minutes_and_seconds
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.problem.statement import arguments
from wordladder_tui.ui.text import (
    BAD,
    GOOD,
    MUTED,
    NOTICE,
    TRANSLATION,
    hanging,
    lines,
    paragraphs,
    stacked,
)
from wordladder_tui.ui.widgets.clock import ClockFace
from wordladder_tui.ui.widgets.prose import Prose


class StageRun(Dialog[None]):
    DEFAULT_CSS = """
    StageRun ClockFace { width: 100%; }
    StageRun #box { max-height: 40; }
    StageRun #box > VerticalScroll { height: 1fr; }
    """
    BINDINGS = [key("space,enter", "next", "said_it"), key("r", "restart", "once_more")]

    said = var(0, init=False, bindings=True, always_update=True)

    def __init__(self, stage: Stage, clock: Clock) -> None:
        super().__init__(stage.title)
        self._stage, self._clock = stage, clock
        self._countdown = Countdown(stage.seconds, clock)

    def body(self) -> ComposeResult:
        yield ClockFace(lambda: self._countdown)
        with VerticalScroll():
            yield Prose(self._draw, id="lines")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next" or self.said < len(self._stage.lines)

    def action_next(self) -> None:
        self.said += 1

    def action_restart(self) -> None:
        self._countdown = Countdown(self._stage.seconds, self._clock)
        self.said = 0

    def watch_said(self, said: int) -> None:
        self._countdown.hold(said == len(self._stage.lines))
        self.query_one("#lines").refresh(layout=True)
        self.query_one(VerticalScroll).scroll_end(animate=False)

    def _draw(self, language: Language, width: int) -> Content:
        rows = [
            hanging(
                f"{number:2} ",
                lines(Content.styled(line.text.zh, MUTED), Content(line.text.en)),
                width,
            )
            for number, line in enumerate(self._stage.lines[: self.said], 1)
        ]
        if self.said < len(self._stage.lines):
            cue = Content.styled(self._stage.lines[self.said].text.zh, f"bold {TRANSLATION}")
            rows.append(hanging(Content.styled(" ▶ ", NOTICE), cue, width))
            last = stacked(say("rehearse.how_run", count=len(self._stage.lines)), language, MUTED)
        else:
            spent, goal = map(minutes_and_seconds, (self._countdown.spent, self._stage.seconds))
            in_time = self._countdown.left >= 0
            result = say(
                "rehearse.in_time" if in_time else "rehearse.over_time", spent=spent, goal=goal
            )
            last = stacked(result, language, GOOD if in_time else BAD)
        puzzle = self._stage.lines[0].puzzle if self._stage.id == DRY_RUN else None
        return paragraphs(arguments(puzzle, width) if puzzle else None, lines(*rows), last)
