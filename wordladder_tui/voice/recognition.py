"""Sound to text, and telling speech from the rest."""

from functools import cache
from threading import Lock

import numpy as np
import onnxruntime
import psutil
from faster_whisper import WhisperModel
from faster_whisper.vad import get_vad_model
from numpy.typing import NDArray

from wordladder_tui.voice.mishearings import has_a_prompted_term, prompt
from wordladder_tui.voice.models import models

FRAME, _CONTEXT = 512, 64
"""In samples, as the speech detector wants them."""
MOST_THREADS = 4
LEAST_LOG_CHANCE = -0.4
_loading = Lock()


def as_floats(samples: bytes) -> NDArray[np.float32]:
    return np.frombuffer(samples, np.int16).astype(np.float32) / np.float32(2**15)


def transcribe(samples: bytes) -> str:
    """Up to 30 seconds. Whisper invents words for silence, so give it only speech."""
    text, is_confident = _decode(samples, prompt())
    # Where it cannot make out the words, it borrows the prompt's.
    return text if is_confident or not has_a_prompted_term(text) else _decode(samples, None)[0]


def load_recognizer() -> WhisperModel:
    with _loading:
        return _whisper()


class SpeechDetector:
    """faster-whisper's Silero model, which remembers the frames so far."""

    def __init__(self) -> None:
        onnxruntime.disable_telemetry_events()
        self._session = get_vad_model().session
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in ("h", "c")}
        self._window = np.zeros(_CONTEXT, np.float32)

    def is_speech(self, frame: bytes) -> bool:
        self._window = np.concatenate([self._window[-_CONTEXT:], as_floats(frame)])
        chance, *state = self._session.run(None, {"input": self._window[None], **self._state})
        self._state = dict(zip(self._state, state, strict=True))
        return bool(chance.item() > 0.5)


def _decode(samples: bytes, hotwords: str | None) -> tuple[str, bool]:
    found, _ = load_recognizer().transcribe(
        as_floats(samples),
        language="en",
        beam_size=1,
        temperature=0,
        hotwords=hotwords,
        condition_on_previous_text=False,
        without_timestamps=True,
        max_new_tokens=160,
    )
    segments = list(found)
    is_confident = all(it.avg_logprob > LEAST_LOG_CHANCE for it in segments)
    return " ".join(it.text.strip() for it in segments), is_confident


@cache
def _whisper() -> WhisperModel:
    threads = min(psutil.cpu_count() or 1, MOST_THREADS)
    with models("recognizer")[0].loading() as folder:
        return WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads)
