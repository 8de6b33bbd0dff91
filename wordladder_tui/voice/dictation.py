"""Speech, cut at its pauses and transcribed while it goes on, so that the end is never a wait."""

from concurrent.futures import Future, ThreadPoolExecutor

from wordladder_tui.practice.heard import LONG_PAUSE, Heard
from wordladder_tui.voice.mishearings import mended
from wordladder_tui.voice.recognition import FRAME, SpeechDetector, load_recognizer, transcribe
from wordladder_tui.voice.sound import HEARING_RATE, SAMPLE_BYTES

FRAME_BYTES, FRAME_SECONDS = FRAME * SAMPLE_BYTES, FRAME / HEARING_RATE
FINAL_PAUSE = 1.5
"""A shorter one would cut off learners in the middle of a sentence."""
_CUTS = [(0, FINAL_PAUSE), (6, 0.5), (12, 0.15), (25, 0)]
"""Once a piece is this long, it ends at a pause this long. Whisper takes at most 30 seconds."""
_LIKELY_END = 0.5
_LEAD_IN_BYTES = 10 * FRAME_BYTES
_SHORTEST_SPEECH = 0.15

_transcriber = ThreadPoolExecutor(1, "transcriber")


class Dictation:
    def __init__(self) -> None:
        _transcriber.submit(load_recognizer)
        self._detector = SpeechDetector()
        self._unread, self._piece = bytearray(), bytearray()
        self._speech_in_piece = 0.0
        self._texts: list[Future[str]] = []
        self._early_text: Future[str] | None = None
        """Of the piece so far, begun in the hope that the pause is its end."""
        self._began: float | None = None
        self._long_pauses = 0
        self.seconds = 0.0
        self.quiet_for = 0.0

    @property
    def has_begun(self) -> bool:
        return bool(self._texts) or self._speech_in_piece >= _SHORTEST_SPEECH

    @property
    def has_ended(self) -> bool:
        return self.has_begun and self.quiet_for >= FINAL_PAUSE

    def add(self, samples: bytes) -> None:
        self._unread += samples
        while len(self._unread) >= FRAME_BYTES:
            self._add_frame(bytes(self._unread[:FRAME_BYTES]))
            del self._unread[:FRAME_BYTES]

    def finish(self) -> Future[Heard]:
        self._cut()
        if self._began is None:
            began = ended = self.seconds
        else:
            began, ended = self._began, self.seconds - self.quiet_for

        def heard() -> Heard:
            text = mended(" ".join(filter(None, (it.result() for it in self._texts))))
            return Heard(text, ended - began, self._long_pauses, silence_before=began)

        return _transcriber.submit(heard)

    def abandon(self) -> None:
        for text in filter(None, [*self._texts, self._early_text]):
            text.cancel()

    def _add_frame(self, frame: bytes) -> None:
        self._piece += frame
        if self._detector.is_speech(frame):
            self._note_speech()
        else:
            self.quiet_for += FRAME_SECONDS
        self.seconds += FRAME_SECONDS
        length = len(self._piece) / SAMPLE_BYTES / HEARING_RATE
        if not self._speech_in_piece:
            del self._piece[:-_LEAD_IN_BYTES]
        elif any(length >= long and self.quiet_for >= pause for long, pause in _CUTS):
            self._cut()
        elif self.quiet_for >= _LIKELY_END:
            self._begin_text()

    def _note_speech(self) -> None:
        if self.has_begun:
            self._long_pauses += self.quiet_for >= LONG_PAUSE
        elif not self._speech_in_piece:
            self._began = self.seconds
        self._speech_in_piece += FRAME_SECONDS
        self.quiet_for = 0
        if self._early_text:
            self._early_text.cancel()
            self._early_text = None

    def _begin_text(self) -> None:
        if not self._early_text and self._speech_in_piece >= _SHORTEST_SPEECH:
            self._early_text = _transcriber.submit(transcribe, bytes(self._piece))

    def _cut(self) -> None:
        self._begin_text()
        if self._early_text:
            self._texts.append(self._early_text)
        elif not self._texts:
            self._began = None
        self._piece, self._speech_in_piece, self._early_text = bytearray(), 0, None
