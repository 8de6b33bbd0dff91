"""Says that the microphone is open, or that the app is speaking."""

from textual.content import Content

from wordladder_tui.base.strings import say
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE
from wordladder_tui.ui.voice.control import Microphone

BARS = "▁▂▃▄▅▆▇█"


class VoiceBadge(Localized):
    # A fixed size, so that the meter repaints this line and lays nothing out.
    DEFAULT_CSS = """
    VoiceBadge { display: none; width: 20; height: 1; text-align: right; background: $panel; }
    """

    def on_mount(self) -> None:
        self.app.voice.changed.subscribe(self, self._follow)
        self.app.screen_change_signal.subscribe(self, self._follow)
        self._follow(None)

    def _follow(self, _: object) -> None:
        is_outshone = not self.screen.is_active and self.app.screen.query(VoiceBadge)
        self.display = bool(self.render()) and not is_outshone
        self.refresh()

    async def on_click(self) -> None:
        await self.run_action("app.switch_microphone")

    def render(self) -> Content:
        def label(name: str, style: str) -> Content:
            return Content.styled(say(f"voice.{name}").short(self.language), style)

        voice = self.app.voice
        if voice.microphone is Microphone.CLOSED:
            if voice.is_speaking or not voice.is_wanted:
                return label("speaking", MUTED) if voice.is_speaking else Content()
            return label("closed", MUTED)
        if voice.microphone is Microphone.OPENING:
            return label("opening", NOTICE)
        meter = "".join(BARS[level] for level in voice.levels)
        state = label("open_and_speaking" if voice.is_speaking else "listening", BAD)
        return Content.assemble(state, (f" {meter}", GOOD), (" F8", MUTED))
