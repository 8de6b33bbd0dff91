"""Says that the microphone is open, or that the app is speaking."""

from textual.content import Content

from wordladder_tui.base.strings import say
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE
from wordladder_tui.ui.voice.control import METER_CELLS, Microphone

BARS = "▁▂▃▄▅▆▇█"


class VoiceBadge(Localized):
    # A fixed size, so that the meter repaints this line and lays nothing out.
    DEFAULT_CSS = """
    VoiceBadge { display: none; width: 20; height: 1; text-align: right; background: $panel; }
    """

    def on_mount(self) -> None:
        self.app.voice.changed.subscribe(self, self._follow)
        self._follow(None)

    def _follow(self, _: None) -> None:
        is_outshone = not self.screen.is_active and self.app.screen.query(VoiceBadge)
        self.display = bool(self.render()) and not is_outshone
        self.refresh()

    def render(self) -> Content:
        def label(name: str, style: str) -> Content:
            return Content.styled(say(f"voice.{name}").short(self.language), style)

        voice = self.app.voice
        if voice.microphone is Microphone.LISTENING:
            meter = "".join(BARS[round(it * (len(BARS) - 1))] for it in voice.loudness)
            return label("listening", BAD) + Content.styled(f" {meter:{METER_CELLS}}", GOOD)
        if voice.microphone is Microphone.OPENING:
            return label("opening", NOTICE)
        if voice.is_transcribing:
            return label("transcribing", NOTICE)
        return label("speaking", MUTED) if voice.is_speaking else Content()
