"""A whole stage in order, against its time."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.stage_run import StageRun
from wordladder_tui.practice.timer import minutes_and_seconds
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
from wordladder_tui.ui.voice.keys import Speaks
from wordladder_tui.ui.widgets.clock import ClockFace
from wordladder_tui.ui.widgets.prose import Prose


class StageRunDialog(Dialog[None], Speaks):
    DEFAULT_CSS = """
    StageRunDialog ClockFace { width: 100%; }
    StageRunDialog #box { max-height: 40; }
    StageRunDialog #box > VerticalScroll { height: 1fr; }
    """
    BINDINGS = [key("space,enter", "next", "said_it"), key("w", "restart", "once_more")]

    def __init__(self, run: StageRun) -> None:
        super().__init__(run.stage.title)
        self._run = run

    def body(self) -> ComposeResult:
        yield ClockFace(lambda: self._run.countdown)
        with VerticalScroll():
            yield Prose(self._draw, id="lines")

    def to_say(self) -> str | None:
        return self._run.said[-1].aloud if self._run.said else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"next": self._run.line is not None, "hear": bool(self._run.said)}.get(action, True)

    def action_next(self) -> None:
        self._run.advance()
        self._show_run()

    def action_restart(self) -> None:
        self._run.restart()
        self._show_run()

    def _show_run(self) -> None:
        self.refresh_bindings()
        self.query_one("#lines").refresh(layout=True)
        self.query_one(VerticalScroll).scroll_end(animate=False)

    def _draw(self, language: Language, width: int) -> Content:
        run = self._run
        rows = [
            hanging(
                f"{number:2} ",
                lines(Content.styled(line.text.zh, MUTED), Content(line.text.en)),
                width,
            )
            for number, line in enumerate(run.said, 1)
        ]
        if run.line:
            cue = Content.styled(run.line.text.zh, f"bold {TRANSLATION}")
            rows.append(hanging(Content.styled(" ▶ ", NOTICE), cue, width))
            last = stacked(say("rehearse.how_run", count=len(run.lines)), language, MUTED)
        else:
            spent, goal = map(minutes_and_seconds, (run.countdown.spent, run.stage.seconds))
            result = say(
                "rehearse.in_time" if run.in_time else "rehearse.over_time", spent=spent, goal=goal
            )
            last = stacked(result, language, GOOD if run.in_time else BAD)
        return paragraphs(
            arguments(run.puzzle.as_case(), width) if run.puzzle else None, lines(*rows), last
        )
