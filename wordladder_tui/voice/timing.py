"""How fast this machine recognizes speech."""

import time

import numpy as np

from wordladder_tui.base.strings import say
from wordladder_tui.voice.recognition import transcribe
from wordladder_tui.voice.sound import HEARING_RATE, SPEAKING_RATE
from wordladder_tui.voice.synthesis import synthesize
from wordladder_tui.voice.terms import terms_of

RUNS = 2
"""The first also loads the models."""


def recognition_share() -> float:
    """The time that the recognizer in use takes over an answer, as a share of its length."""
    spoken = b"".join(sound.samples for sound in synthesize(say("voice.timed_answer").en))
    levels = np.frombuffer(spoken, np.int16)
    moments = np.arange(0, len(levels), SPEAKING_RATE / HEARING_RATE)
    samples = np.interp(moments, np.arange(len(levels)), levels).astype(np.int16).tobytes()

    def seconds() -> float:
        started = time.perf_counter()
        transcribe(samples, terms_of(None))
        return time.perf_counter() - started

    return min(seconds() for _ in range(RUNS)) / (len(levels) / SPEAKING_RATE)
