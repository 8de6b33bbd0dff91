"""Which of the interviewer's words are still to be spoken, and how much of them is shown."""

from itertools import takewhile

from wordladder_tui.base.phrase import Language
from wordladder_tui.mock.record import Record, Speaker, Turn


class Subtitles:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._last_spoken: Turn | None = None
        self.voiced = False
        """Whether the interviewer speaks. A real mock then holds back the text."""

    def is_hidden(self, turn: Turn) -> bool:
        held_back = self.voiced and self._record.is_real and turn.speaker is Speaker.INTERVIEWER
        return held_back and not (turn.shown or turn.translated)

    def language_of(self, turn: Turn, chosen: Language) -> Language:
        if not self._record.is_real:
            return chosen.for_speech
        return Language.BOTH if turn.translated else Language.ENGLISH

    def to_speak(self) -> list[Turn]:
        """Each turn is given once."""
        newest_first = reversed(self._record.last_words)
        turns = [*takewhile(lambda it: it is not self._last_spoken, newest_first)][::-1]
        self._last_spoken = turns[-1] if turns else self._last_spoken
        if self.voiced and self._record.is_real and self._record.texts_shown is None:
            self._record.texts_shown = 0
        return turns if self.voiced else []

    def show_more(self, turns: list[Turn]) -> None:
        """The English of those that are hidden, or else the Chinese of the last."""
        if hidden := [it for it in turns if self.is_hidden(it)]:
            for turn in hidden:
                turn.shown = True
            self._record.texts_shown = (self._record.texts_shown or 0) + 1
        else:
            self.translate(turns[-1])

    def translate(self, turn: Turn) -> None:
        self._record.translations += not turn.translated
        turn.translated = True
