"""One turn of speech, transcribed at each of its pauses, so that the end is never a wait."""

from concurrent.futures import Future, ThreadPoolExecutor

from wordladder_tui.practice.heard import LONG_PAUSE, Heard
from wordladder_tui.practice.turn_taking import is_unfinished, patience
from wordladder_tui.voice.recognition import (
    FRAME_BYTES,
    FRAME_SECONDS,
    SpeechDetector,
    load_recognizer,
    transcribe,
)
from wordladder_tui.voice.sound import HEARING_RATE, SAMPLE_BYTES
from wordladder_tui.voice.terms import Terms

_PAUSE = 0.5
"""Longer silence is cut down to this, or the recognizer would end a sentence at each."""
_CUTS = [(12, _PAUSE), (20, 0.15), (27, 0)]
"""Once a piece is this long, it ends at a pause this long. Whisper takes at most 30 seconds."""
_LEAD_IN_BYTES = 10 * FRAME_BYTES
_SHORTEST_SPEECH = 0.15
_WORDS_BEFORE_A_PAUSE = 4

_transcriber = ThreadPoolExecutor(1, "transcriber")

_Texts = list[Future[str]]


class Dictation:
    def __init__(self, terms: Terms) -> None:
        _transcriber.submit(load_recognizer)
        self._terms, self._detector = terms, SpeechDetector()
        self._piece = bytearray()
        self._speech_in_piece = 0.0
        self._texts: _Texts = []
        self._early_text: Future[str] | None = None
        """Of the piece so far, begun in the hope that the pause is its end."""
        self._before_pauses: list[_Texts] = []
        self._began: float | None = None
        self.seconds = self.quiet_for = 0.0

    @property
    def has_begun(self) -> bool:
        return bool(self._texts) or self._speech_in_piece >= _SHORTEST_SPEECH

    @property
    def words(self) -> str | None:
        """All that has been said. None while some of it is still to be recognized."""
        is_whole = self._early_text or not self._speech_in_piece
        if is_whole and all(text.done() for text in self._so_far):
            return _joined(self._so_far)
        return None

    def overdue(self, wait: float) -> float | None:
        """How long ago the turn ended. None until it is known to have."""
        if not (self.has_begun and self.quiet_for >= wait) or (words := self.words) is None:
            return None
        late = self.quiet_for - patience(words, wait)
        return late if late >= 0 else None

    def add(self, samples: bytes) -> None:
        for frame, is_speech in self._detector.frames(samples):
            self._add_frame(frame, is_speech)

    def finish(self) -> Heard:
        """It waits for the recognizer."""
        self._cut()
        if self._began is None:
            return Heard("", 0, silence_before=self.seconds, listened=self.seconds)
        pauses = (_joined(texts).split()[-_WORDS_BEFORE_A_PAUSE:] for texts in self._before_pauses)
        return Heard(
            _joined(self._texts),
            self.seconds - self.quiet_for - self._began,
            tuple(" ".join(words).rstrip(".") for words in pauses),
            silence_before=self._began,
            listened=self.seconds,
        )

    @property
    def _so_far(self) -> _Texts:
        return [*self._texts, *filter(None, [self._early_text])]

    def _add_frame(self, frame: bytes, is_speech: bool) -> None:
        if is_speech:
            self._note_speech()
        else:
            self.quiet_for += FRAME_SECONDS
        self.seconds += FRAME_SECONDS
        if not self._speech_in_piece:
            self._piece = (self._piece + frame)[-_LEAD_IN_BYTES:]
        elif self.quiet_for < _PAUSE:
            self._piece += frame
        elif self._speech_in_piece < _SHORTEST_SPEECH:
            self._cut()
        else:
            self._begin_text()
        length = len(self._piece) / SAMPLE_BYTES / HEARING_RATE
        if any(length >= long and self.quiet_for >= pause for long, pause in _CUTS):
            self._cut()

    def _note_speech(self) -> None:
        if not (self.has_begun or self._speech_in_piece):
            self._began = self.seconds
        if self.has_begun and self.quiet_for >= LONG_PAUSE:
            self._before_pauses.append(self._so_far)
        elif self._early_text:
            self._early_text.cancel()
        self._speech_in_piece += FRAME_SECONDS
        self.quiet_for, self._early_text = 0, None

    def _begin_text(self) -> None:
        if not self._early_text and self._speech_in_piece >= _SHORTEST_SPEECH:
            self._early_text = _transcriber.submit(transcribe, bytes(self._piece), self._terms)

    def _cut(self) -> None:
        self._begin_text()
        self._texts = self._so_far
        if not self._texts:
            self._began = None
        self._piece, self._speech_in_piece, self._early_text = bytearray(), 0, None


def _joined(texts: _Texts) -> str:
    whole = ""
    for text in filter(None, (future.result() for future in texts)):
        whole = f"{whole.rstrip('.') if is_unfinished(whole) else whole} {text}"
    return whole.strip()
