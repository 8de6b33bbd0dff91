"""The interviewer's voice."""

from textual import work

from wordladder_tui.base.strings import explain, say
from wordladder_tui.mock.mock import Mock
from wordladder_tui.ui.keys import key, rare
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.voice.keys import INTERVIEWERS_VOICE, SPEAKING, Speaks
from wordladder_tui.voice.models import VoiceError, require_voice


class Translates(Localized):
    BINDINGS = [key("f2", "translate", "translate")]


class Talks(Localized):
    BINDINGS = [key("f12", "talk", "talk")]


class SpeaksForInterviewer(Speaks):
    RARE_ACTIONS = [rare("mute", "mute")]

    voice_number = INTERVIEWERS_VOICE

    def to_say(self) -> str | None:
        mock = self.app.mock
        return " ".join(it.text.en for it in mock.record.last_words) if mock else None

    def find_voice(self, mock: Mock) -> None:
        mock.subtitles.voiced = self.app.settings.interviewer_speaks and self.app.voice.can_speak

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
        self.app.change_settings(interviewer_speaks=speaks)
        self.app.voice.hush()
        self.app.tell(say("voice.unmuted" if speaks else "voice.muted"))
        mock.on_change()
