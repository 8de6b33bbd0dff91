"""Sound to text, and telling speech from the rest."""

from collections.abc import Iterator
from functools import cache
from threading import Lock

import numpy as np
import onnxruntime
import psutil
from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens
from faster_whisper.vad import get_vad_model
from numpy.typing import NDArray

from wordladder_tui.voice.models import Model, recognizer
from wordladder_tui.voice.sound import HEARING_RATE, SAMPLE_BYTES
from wordladder_tui.voice.synthesis import phonemes
from wordladder_tui.voice.terms import Terms

FRAME, _CONTEXT = 512, 64
"""In samples, as the speech detector wants them."""
FRAME_BYTES, FRAME_SECONDS = FRAME * SAMPLE_BYTES, FRAME / HEARING_RATE
MOST_THREADS = 4
MOST_TOKENS = 160

_loading = Lock()


def as_floats(samples: bytes) -> NDArray[np.float32]:
    return np.frombuffer(samples, np.int16).astype(np.float32) / np.float32(2**15)


def transcribe(samples: bytes, terms: Terms) -> str:
    """Up to 30 seconds. Whisper invents words for silence, so give it only speech."""
    model, whisper = recognizer(), load_recognizer()
    tokenizer = Tokenizer(whisper.hf_tokenizer, whisper.model.is_multilingual, "transcribe", "en")
    # Encoding is most of the work, and serves both readings.
    encoded = whisper.encode(pad_or_trim(whisper.feature_extractor(as_floats(samples))))

    def read(prompt: str | None, beam: int) -> str:
        start = whisper.get_prompt(tokenizer, [], without_timestamps=True, hotwords=prompt)
        (result,) = whisper.model.generate(
            encoded,
            [start],
            beam_size=beam,
            max_length=len(start) + MOST_TOKENS,
            suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
        )
        return str(tokenizer.decode(result.sequences_ids[0])).strip()

    return terms.mended(terms.supported(read(None, model.beam), read(terms.prompt, 1), phonemes))


def load_recognizer() -> WhisperModel:
    with _loading:
        return _whisper(recognizer())


class SpeechDetector:
    """faster-whisper's Silero model, which remembers the frames so far."""

    def __init__(self) -> None:
        onnxruntime.disable_telemetry_events()
        self._session = get_vad_model().session
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in ("h", "c")}
        self._window, self._unread = np.zeros(_CONTEXT, np.float32), bytearray()

    def frames(self, samples: bytes) -> Iterator[tuple[bytes, bool]]:
        """Each whole frame, and whether it is speech. What is left over waits for the next call."""
        self._unread += samples
        while len(self._unread) >= FRAME_BYTES:
            frame = bytes(self._unread[:FRAME_BYTES])
            del self._unread[:FRAME_BYTES]
            self._window = np.concatenate([self._window[-_CONTEXT:], as_floats(frame)])
            chance, *state = self._session.run(None, {"input": self._window[None], **self._state})
            self._state = dict(zip(self._state, state, strict=True))
            yield frame, chance.item() > 0.5


@cache
def _whisper(model: Model) -> WhisperModel:
    threads = min(psutil.cpu_count() or 1, MOST_THREADS)
    with model.loading() as folder:
        return WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads)
