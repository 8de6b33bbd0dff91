"""One replay on screen: the picture, the timeline, the details and the sentence."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.families.problems import family_of, problem_of
from wordladder_tui.lesson.listings import listing_for, strategies_of
from wordladder_tui.ui.explorer.scene_view import SceneView
from wordladder_tui.ui.explorer.scenes.scene import Scene
from wordladder_tui.ui.explorer.timeline import Timeline
from wordladder_tui.ui.localized import Localized, css_beside
from wordladder_tui.ui.text import MUTED, NOTICE, cell, stacked
from wordladder_tui.ui.widgets.code_view import CodeView
from wordladder_tui.ui.widgets.prose import Drawing, Prose


class Player(Vertical, Localized):
    """Every part has a fixed height, so that a step repaints and lays nothing out."""

    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False

    scene: var[Scene[Any, Any] | None] = var(None, init=False)
    playing = var(False, init=False)
    code_shown = reactive(False, toggle_class="-with-code", init=False)
    notice: var[Phrase | None] = var(None, init=False)
    """Takes the place of the status line."""
    details: var[Drawing | None] = var(None, init=False)
    """Takes the place of what the step did."""

    def compose(self) -> ComposeResult:
        yield Prose(self._draw_status, id="status")
        with Horizontal(id="stage"):
            yield SceneView()
            yield CodeView(title=say("code.reference"))
        yield Timeline()
        yield Prose(self._draw_containers, id="containers")
        yield Prose(self._draw_step, id="step")
        yield Prose(self._draw_sentence, id="sentence")

    def on_mount(self) -> None:
        self.watch(self.app, "written_in", self._redraw, init=False)
        self.watch(self.app, "speed", self._redraw, init=False)

    def _redraw(self) -> None:
        for part in self.query_children(Prose):
            part.refresh()
        if not self.scene:
            return
        frame, replay = self.scene.frame, self.scene.frame.replay
        self.query_one(SceneView).scene = self.scene
        self.query_one(Timeline).share = frame.step / max(frame.steps - 1, 1)
        if self.code_shown:
            listing = listing_for(problem_of(replay.puzzle), self.app.written_in, replay.strategy)
            if listing:
                self.query_one(CodeView).show(listing, family_of(replay.puzzle).marks(frame))

    watch_scene = watch_playing = watch_code_shown = watch_notice = watch_details = _redraw

    def _draw_status(self, language: Language, width: int) -> Content:
        if self.notice or not self.scene:
            return Content.styled(self.notice.short(language) if self.notice else "", NOTICE)
        frame, puzzle = self.scene.frame, self.scene.frame.replay.puzzle
        problem = problem_of(puzzle)
        has_a_choice = len(strategies_of(problem)) > 1
        parts = [
            *([problem.say(f"explorer.{frame.replay.strategy}")] if has_a_choice else []),
            problem.say(f"explorer.by_{frame.zoom}"),
            say("explorer.step", step=frame.step + 1, steps=frame.steps),
        ]
        status = Content.assemble(
            (puzzle.title, "bold"),
            *(f" · {part.short(language)}" for part in parts),
        )
        speed = f" {'▶' if self.playing else '■'} {self.app.speed:g}×"
        return cell(status, width - len(speed)) + Content.styled(
            speed, NOTICE if self.playing else MUTED
        )

    def _draw_containers(self, language: Language, width: int) -> Content:
        return self.scene.containers(language, width) if self.scene else Content()

    def _draw_step(self, language: Language, width: int) -> Content:
        if self.details:
            return self.details(language, width)
        if not self.scene:
            return Content()
        return self.scene.details(language, Size(width, self.query_one("#step").size.height))

    def _draw_sentence(self, language: Language, _: int) -> Content:
        if not self.scene:
            return Content()
        frame = self.scene.frame
        return stacked(family_of(frame.replay.puzzle).sentence(frame), language.for_speech)
