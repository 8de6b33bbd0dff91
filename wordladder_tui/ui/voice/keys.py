"""What a widget inherits to be heard, or to be spoken to."""

from textual import work

from wordladder_tui.practice.heard import Heard
from wordladder_tui.problems.problem import Problem
from wordladder_tui.ui.keys import key, rare
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.voice.control import Hearer

SPEAKING = "speaking"
"""A group of workers."""
INTERVIEWERS_VOICE = 1


class Speaks(Localized):
    # With priority, because a text box has a use of its own for F7.
    BINDINGS = [key("v,f7", "hear", "hear", show=False, priority=True)]
    RARE_ACTIONS = [rare("hear_slowly", "hear_slowly")]

    voice_number = 0

    def to_say(self) -> str | None:
        raise NotImplementedError

    def action_hear(self) -> None:
        if not self.app.voice.cut_in():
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


class Confirms(Localized):
    """Lets the learner own a slip that the recognizer heard."""

    BINDINGS = [key("y", "confirm", "confirm_heard")]


class Listens(Localized):
    """From `listen` until it is hidden. A pause ends each turn."""

    _hearer: Hearer | None = None

    def note_heard(self, heard: Heard, *, was_cut: bool) -> None:
        raise NotImplementedError

    def note_stray_words(self, heard: Heard) -> None:
        """They arrive behind a dialog or after it has stopped listening, so are no answer."""

    def listen(self, problem: Problem | None, patience: float = 1) -> None:
        def note(heard: Heard, was_cut: bool) -> None:
            if self._hearer is hearer and self.screen.is_active:
                self.note_heard(heard, was_cut=was_cut)
            else:
                self.note_stray_words(heard)

        self.stop_listening()
        self._hearer = hearer = Hearer(problem, patience, note)
        self.app.voice.listen(hearer)

    def stop_listening(self) -> None:
        if hearer := self._hearer:
            self._hearer = None
            self.app.voice.stop_listening(hearer)

    on_hide = on_unmount = stop_listening
