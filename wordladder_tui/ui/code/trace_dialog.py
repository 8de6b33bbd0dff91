"""Stepping through the learner's own code."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.geometry import Size

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.judge.judging import Judge
from wordladder_tui.lesson.filming import their_film
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.listings import Listing
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.tracing.pictures import Moment
from wordladder_tui.tracing.stepper import Stepper
from wordladder_tui.tracing.tracer import UntraceableError, trace
from wordladder_tui.ui.code.trace_panes import (
    draw_heading,
    draw_printed,
    draw_variables,
)
from wordladder_tui.ui.dialogs.dialog import Dialog, Menu
from wordladder_tui.ui.keys import Seeks, key, rare
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.pictures import draw_pictures
from wordladder_tui.ui.text import MUTED, NOTICE, cell, stacked
from wordladder_tui.ui.widgets.code_view import CodeView
from wordladder_tui.ui.widgets.prose import Drawing, Prose
from wordladder_tui.ui.workers import AbandonedError, stop_if_cancelled

LEAP = 25


class TraceDialog(Dialog[Puzzle], Seeks):
    """Answers with a puzzle if the reference should be shown on it instead."""

    DEFAULT_CSS = css_beside(__file__)
    AUTO_FOCUS = "#variables"
    BINDINGS = [key("j", "difference", "difference")]
    RARE_ACTIONS = [
        rare("choose", "other_input"),
        rare("zoom", "zoom_lines"),
        rare(f"step({LEAP})", "leap_on"),
        rare(f"step(-{LEAP})", "leap_back"),
    ]

    def __init__(self, code: Listing, inputs: Sequence[tuple[Phrase, Puzzle]]) -> None:
        super().__init__(say("own_code.title"))
        self._code, self._inputs = code, inputs
        self._puzzle = inputs[0][1]
        self._stepper: Stepper | None = None

    def body(self) -> ComposeResult:
        yield Prose(self._draw_input, id="input")
        yield Prose(id="heading")
        with Container(id="stage"):
            yield CodeView(self._code, say("own_code.title"))
            yield Prose(id="search")
            with VerticalScroll(id="variables"):
                yield Prose()
        yield Prose(id="printed")
        yield Prose(self._draw_remark, id="remark")

    def on_mount(self) -> None:
        self._trace(self._puzzle)

    def relabel(self) -> None:
        for pane in ("search", "variables"):
            self.query_one(f"#{pane}").border_title = say(f"own_code.{pane}").short(self.language)

    @work(thread=True, exclusive=True)
    def _trace(self, puzzle: Puzzle) -> None:
        with suppress(AbandonedError):
            try:
                judge = Judge(problem_of(puzzle), self._code.language, stop_if_cancelled)
                stepper = Stepper(trace(judge, self._code.code, puzzle))
                self._film = their_film(judge.problem, stepper.trace.steps, self._code.code)
            except (RefusalError, UntraceableError) as error:
                stop_if_cancelled()
                self.call_later(self._fall_back, error.reason)
            else:
                stop_if_cancelled()
                self.call_later(self._show, stepper)

    def _fall_back(self, reason: Phrase) -> None:
        instead = [say("own_code.falling_back")] * problem_of(self._puzzle).has_solver
        self.app.tell(Phrase.joined([reason, *instead]), "warning")
        self.answer(self._puzzle if instead else None)

    def _show(self, stepper: Stepper | None) -> None:
        self._stepper = stepper
        self.set_class(not (stepper and stepper.trace.insight.order), "-drawn")
        drawings = {
            "#heading": draw_heading,
            "#search": self._draw_picture,
            "#variables Prose": draw_variables,
            "#printed": draw_printed,
        }
        for selector, draw in drawings.items():
            self.query_one(selector, Prose).source = partial(draw, stepper) if stepper else None
        self.query("#input, #remark").refresh(layout=True)
        self.query_one(CodeView).light({stepper.step.line - 1} if stepper else ())
        self.refresh_bindings()

    def _draw_picture(self, stepper: Stepper, language: Language, width: int) -> Content:
        height = self.query_one("#search").size.height
        if stepper.trace.insight.order:
            from wordladder_tui.ui.code.search_pane import draw_search

            return draw_search(stepper, height, language, width)
        return draw_pictures(Moment(self._film, stepper.index), Size(width, height), language)

    def _draw_input(self, _: Language, width: int) -> Content:
        return cell(self._puzzle.one_line(width), width)

    def _draw_remark(self, language: Language, _: int) -> Content:
        if not self._stepper:
            return stacked(say("own_code.tracing"), language, MUTED)
        if not (remark := self._stepper.remark):
            return Content()
        if self._stepper.is_past_difference:
            return stacked(remark, language, NOTICE)
        return Content.styled(remark.inline(language), MUTED)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "difference":
            return bool(self._stepper and self._stepper.trace.observation)
        if action == "zoom":
            return bool(self._stepper and self._stepper.trace.insight.order)
        if action in ("step", "seek"):
            return self._stepper is not None
        return super().check_action(action, parameters)

    def action_step(self, by: int) -> None:
        assert self._stepper
        self._stepper.move(by)
        self._show(self._stepper)

    def action_seek(self, share: int) -> None:
        assert self._stepper
        self.action_step((1 if share else -1) * len(self._stepper.trace.steps))

    def action_zoom(self) -> None:
        assert self._stepper
        self._stepper.every_line = not self._stepper.every_line
        self._show(self._stepper)

    def action_difference(self) -> None:
        assert self._stepper
        self._stepper.go_to_difference()
        self._show(self._stepper)

    @work(group="asking")
    async def action_choose(self) -> None:
        def row(name: Phrase, puzzle: Puzzle) -> Drawing:
            return lambda language, _: cell(name.short(language), 19) + puzzle.one_line(50)

        menu = Menu(say("own_code.which_input"), [(row(*it), it[1]) for it in self._inputs])
        if puzzle := await self.app.push_screen_wait(menu):
            self._puzzle = puzzle
            self._show(None)
            self._trace(puzzle)
