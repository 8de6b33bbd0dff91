"""The countdown, as text."""

from collections.abc import Callable

from textual.content import Content
from textual.reactive import reactive

from wordladder_tui.base.strings import say
from wordladder_tui.practice.timer import Countdown, minutes_and_seconds
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE


class ClockFace(Localized):
    # A fixed size, so that a tick repaints this line and lays nothing out.
    DEFAULT_CSS = "ClockFace { width: 24; height: 1; text-align: right; }"

    reading: reactive[tuple[int, bool, bool, bool] | None] = reactive(None)

    def __init__(self, countdown: Callable[[], Countdown | None]) -> None:
        super().__init__()
        self._countdown = countdown

    def on_mount(self) -> None:
        self.call_later(self.read)
        self.set_interval(0.25, self.read)
        # The first hint starts the clock.
        self.watch(self.app, "hints", self.read, init=False)

    def read(self) -> None:
        clock = self._countdown()
        self.reading = (clock.left, clock.paused, clock.stopped, clock.waiting) if clock else None

    async def on_click(self) -> None:
        await self.run_action("screen.toggle_clock")

    def render(self) -> Content:
        if not (self.reading and (countdown := self._countdown())):
            return Content()
        left, paused, stopped, waiting = self.reading
        if waiting:
            return Content.styled(
                say("app.not_begun", time=minutes_and_seconds(left)).short(self.language), MUTED
            )
        if stopped:
            how = "app.solved_clock" if self.app.problem.has_solver else "app.finished_clock"
            over = say(how, time=minutes_and_seconds(countdown.spent))
            return Content.styled(over.short(self.language), GOOD)
        time = say("app.time_left" if left >= 0 else "app.overtime", time=minutes_and_seconds(left))
        state = say("app.paused").short(self.language) + " · " if paused else ""
        style = BAD if left < 0 else "bold"
        return Content.assemble((state, NOTICE), (time.short(self.language), style))
