"""A stretch of sound, in memory."""

import io
import wave
from collections.abc import Iterable
from typing import NamedTuple

SAMPLE_BYTES = 2
HEARING_RATE = 16_000
SPEAKING_RATE = 22_050
LONGEST_SECONDS = 300


class Sound(NamedTuple):
    samples: bytes
    """16-bit, in one channel."""
    rate: int = SPEAKING_RATE

    @staticmethod
    def silence(seconds: float) -> "Sound":
        return Sound(bytes(round(seconds * SPEAKING_RATE) * SAMPLE_BYTES))

    @property
    def seconds(self) -> float:
        return len(self.samples) / SAMPLE_BYTES / self.rate


def as_wav(sounds: Iterable[Sound]) -> bytes:
    """Of sounds at the speaking rate."""
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, SAMPLE_BYTES, SPEAKING_RATE, 0, "NONE", ""))
        for sound in sounds:
            file.writeframesraw(sound.samples)
    return data.getvalue()
