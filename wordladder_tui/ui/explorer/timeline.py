"""A bar to click or drag through the steps."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget


class Timeline(Widget):
    ALLOW_SELECT = False

    share = reactive(0.0)

    @dataclass
    class Sought(Message):
        share: float

    def render(self) -> Content:
        length = max(self.size.width - 1, 0)
        done = round(self.share * length)
        return Content.assemble(
            ("━" * done + "●", "$primary"), ("─" * (length - done), "$panel-lighten-2")
        )

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._seek(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._seek(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _seek(self, event: events.MouseEvent) -> None:
        x = event.screen_x - self.content_region.x
        self.post_message(self.Sought(min(max(x / max(self.size.width - 1, 1), 0), 1)))
