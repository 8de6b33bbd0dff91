"""The picture of the search."""

from dataclasses import dataclass
from typing import Any

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from wordladder_tui.ui.explorer.scenes.scene import Scene
from wordladder_tui.ui.localized import Localized


class SceneView(Localized):
    ALLOW_SELECT = False
    DEFAULT_CSS = "SceneView { text-wrap: nowrap; text-overflow: clip; }"

    scene: reactive[Scene[Any, Any] | None] = reactive(None)

    @dataclass
    class Picked(Message):
        node: object

    @dataclass
    class Scrolled(Message):
        columns: int
        rows: int

    @property
    def _has_room(self) -> bool:
        return self.size.width >= 4 and self.size.height >= 3

    def render(self) -> Content:
        return (
            self.scene.picture(self.size, self.language)
            if self.scene and self._has_room
            else Content()
        )

    def on_click(self, event: events.Click) -> None:
        if self.scene and self._has_room:
            self.post_message(
                self.Picked(self.scene.picked(self.size, event.offset, event.style.meta))
            )

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Scrolled(1, 0) if event.shift else self.Scrolled(0, 1))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Scrolled(-1, 0) if event.shift else self.Scrolled(0, -1))
