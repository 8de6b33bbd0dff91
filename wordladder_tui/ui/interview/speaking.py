"""The interviewer's voice."""

from textual import work

from wordladder_tui.base.strings import explain, say
from wordladder_tui.mock.mock import Mock
from wordladder_tui.store.settings import load_settings, save_setting
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.voice.keys import SPEAKING, Speaks
from wordladder_tui.voice.models import VoiceError, has_voice, require_voice


class SpeaksForInterviewer(Speaks):
    BINDINGS = [
        key("f7,f6", "hear", "hear_again", priority=True),
        key("shift+f7", "hear_slowly", "hear_slowly", show=False, priority=True),
        key("shift+f12", "mute", "mute", show=False),
    ]

    voice_number = 1

    def to_say(self) -> str | None:
        mock = self.app.mock
        return " ".join(it.text.en for it in mock.record.last_words) if mock else None

    def find_voice(self, mock: Mock) -> None:
        mock.subtitles.voiced = load_settings(self.app.database).interviewer_speaks and has_voice()

    @work(group=SPEAKING)
    async def speak_new_words(self, mock: Mock) -> None:
        words = " ".join(it.text.en for it in mock.subtitles.to_speak())
        if words and not await self.app.voice.say(words, self.voice_number):
            mock.subtitles.voiced = False
            mock.on_change()

    def action_mute(self) -> None:
        if not (mock := self.app.mock):
            return
        try:
            require_voice()
        except VoiceError as error:
            self.app.tell(explain(error), "warning")
            return
        speaks = mock.subtitles.voiced = not mock.subtitles.voiced
        save_setting(self.app.database, "interviewer_speaks", speaks)
        self.app.voice.hush()
        self.app.tell(say("voice.unmuted" if speaks else "voice.muted"))
        mock.on_change()
