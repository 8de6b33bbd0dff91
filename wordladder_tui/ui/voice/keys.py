"""What a widget inherits to be heard, or to be spoken to."""

from textual import work
from textual.worker import Worker

from wordladder_tui.practice.heard import Heard
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import Localized

SPEAKING, LISTENING = "speaking", "listening"
"""Groups of workers."""


class Speaks(Localized):
    # With priority, because a text box has uses of its own for F6 and F7. VS Code takes F6.
    BINDINGS = [
        key("v,f7,f6", "hear", "hear", priority=True),
        key("V,shift+f7", "hear_slowly", "hear_slowly", show=False, priority=True),
    ]

    voice_number = 0

    def to_say(self) -> str | None:
        raise NotImplementedError

    def action_hear(self) -> None:
        if self.app.voice.is_speaking:
            self.app.voice.hush()
        else:
            self.speak(self.to_say())

    def action_hear_slowly(self) -> None:
        self.speak(self.to_say(), slow=True)

    @work(group=SPEAKING)
    async def speak(self, text: str | None, *, slow: bool = False) -> bool:
        """In place of whatever is being said. False if it could not be."""
        self.app.voice.hush()
        return bool(text) and await self.app.voice.say(text or "", self.voice_number, slow=slow)

    def on_hide(self) -> None:
        self.workers.cancel_group(self, SPEAKING)


class Listens(Localized):
    BINDINGS = [
        key("f8", "record", "record", priority=True),
        key("f9", "my_take", "my_take", show=False, priority=True),
    ]

    ends_at_a_pause = False
    _listening: Worker[None] | None = None

    def note_heard(self, heard: Heard) -> None:
        raise NotImplementedError

    def model_to_compare(self) -> str | None:
        return None

    async def listen(self) -> None:
        if heard := await self.app.voice.take(until_pause=self.ends_at_a_pause):
            self.note_heard(heard)

    @property
    def is_listening(self) -> bool:
        return self._listening is not None and not self._listening.is_finished

    def action_record(self) -> None:
        if self.is_listening:
            self.app.voice.close_microphone()
        else:
            self._listening = self.run_worker(self.listen, group=LISTENING)

    @work(group=SPEAKING)
    async def action_my_take(self) -> None:
        self.app.voice.hush()
        await self.app.voice.replay(self.model_to_compare())

    def stop_listening(self) -> None:
        """What was said is dropped."""
        self.workers.cancel_group(self, LISTENING)

    def on_hide(self) -> None:
        self.stop_listening()
