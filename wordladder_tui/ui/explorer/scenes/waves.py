"""What the scenes of grids and orders share."""

from collections.abc import Sequence
from typing import Any, TypeVar

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import fitted
from wordladder_tui.search.parts import family_of
from wordladder_tui.search.wave_family import WaveFamily
from wordladder_tui.search.waves import WaveFrame
from wordladder_tui.ui.explorer.scenes.scene import Scene
from wordladder_tui.ui.looks import CURRENT, FINISHED, QUEUED, SELECTED, Look
from wordladder_tui.ui.text import GOOD, MUTED, cell, lines

F = TypeVar("F", bound=WaveFrame)

LABEL_WIDTH = 13


class WaveScene(Scene[F, int]):
    @property
    def family(self) -> WaveFamily[Any, Any]:
        family = family_of(self.frame.replay.puzzle)
        assert isinstance(family, WaveFamily)
        return family

    @property
    def focus(self) -> int | None:
        """The node that the picture follows."""
        frame = self.frame
        newest = frame.replay.order[frame.found - 1] if frame.found else None
        return next((it for it in (self.selected, frame.current, newest) if it is not None), None)

    def look(self, node: int) -> Look | None:
        """None for one that has not been queued."""
        frame = self.frame
        if node == self.selected:
            return SELECTED
        if not frame.has_found(node):
            return None
        if node == frame.current and not frame.is_finished:
            return CURRENT
        return FINISHED if frame.has_taken(node) or frame.is_finished else QUEUED

    def row(
        self, label: str, nodes: Sequence[int], language: Language, width: int, style: str = ""
    ) -> Content:
        """`label` names a string of explorer.toml."""
        names = self.family.names(self.frame, nodes[:width])
        name = say(f"explorer.{label}", count=len(nodes)).short(language)
        text = fitted(names, len(nodes), width - LABEL_WIDTH)
        return cell(Content.styled(name, MUTED), LABEL_WIDTH) + Content.styled(text, style)

    def queue_row(self, language: Language, width: int) -> Content:
        waiting = self.frame.replay.nodes(range(self.frame.taken, self.frame.found))
        return self.row("queue", waiting, language, width, "bold")

    def step_rows(self, language: Language, width: int) -> Content:
        frame, replay = self.frame, self.frame.replay
        earlier = frame.at_step(frame.step - 1).taken if frame.step else 0
        return lines(
            self.row("popped", replay.nodes(range(earlier, frame.taken)), language, width),
            self.row("new", replay.nodes(frame.new), language, width, GOOD),
        )
