"""One replay on screen: the picture, the timeline, the details and the sentence."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.walkthrough import Walkthrough
from wordladder_tui.problems.listings import Listing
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

    def __init__(self, walkthrough: Walkthrough[Any, Any]) -> None:
        super().__init__(classes=f"-{walkthrough.scene}")
        self._walkthrough = walkthrough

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
        frame = self.scene.frame
        self.query_one(SceneView).scene = self.scene
        self.query_one(Timeline).share = frame.step / max(frame.steps - 1, 1)
        if self.code_shown and (listing := self._listing):
            self.query_one(CodeView).show(listing, self._walkthrough.lit_lines(frame, listing))

    @property
    def _listing(self) -> Listing | None:
        frame, language = self.scene.frame if self.scene else None, self.app.written_in
        return self._walkthrough.listing(frame, language) if frame else None

    watch_scene = watch_playing = watch_code_shown = watch_notice = watch_details = _redraw

    def _draw_status(self, language: Language, width: int) -> Content:
        if self.notice or not self.scene:
            return Content.styled(self.notice.short(language) if self.notice else "", NOTICE)
        frame, puzzle = self.scene.frame, self.scene.frame.replay.puzzle
        problem, has_a_choice = self._walkthrough.problem, len(self._walkthrough.strategies) > 1
        parts = [
            *([problem.say(f"explorer.{frame.replay.strategy}")] if has_a_choice else []),
            *([problem.say(f"explorer.by_{frame.zoom}")] if frame.replay.zooms[1:] else []),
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
        size = Size(width, self.query_one("#step").size.height)
        return self.scene.details(language, size) or self._lit_line(width)

    def _lit_line(self, width: int) -> Content:
        """In place of the whole listing, where that is not shown."""
        if self.code_shown or not (self.scene and (listing := self._listing)):
            return Content()
        rows = sorted(self._walkthrough.lit_lines(self.scene.frame, listing))
        code = " ".join(listing.code.splitlines()[row].strip() for row in rows)
        return cell(Content.assemble(("▶ ", NOTICE), (code, MUTED)), width) if rows else Content()

    def _draw_sentence(self, language: Language, _: int) -> Content:
        if not self.scene:
            return Content()
        frame = self.scene.frame
        return stacked(self._walkthrough.sentence(frame), language.for_speech)
