"""Hearing the learner: one take, all that they say while they code, or a file."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import chain
from math import log10
from pathlib import Path
from threading import Event
from typing import Any, BinaryIO

import av

from wordladder_tui.practice.heard import Heard
from wordladder_tui.voice.devices import microphone
from wordladder_tui.voice.dictation import FINAL_PAUSE, Dictation
from wordladder_tui.voice.models import VoiceError
from wordladder_tui.voice.recognition import as_floats
from wordladder_tui.voice.sound import HEARING_RATE, LONGEST_SECONDS, SAMPLE_BYTES, Sound

WAIT_FOR_SPEECH = 10
QUIETEST_DECIBELS = -55
# Before PyAV 19, which dropped this option, a title that is not UTF-8 is an error without it.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "ignore"} if av.__version__ < "19" else {}

Meter = Callable[[float], object]
"""Is given the loudness, from 0 to 1, many times a second."""


@dataclass
class Take:
    sound: Sound
    dictation: Dictation

    @property
    def was_cut_short(self) -> bool:
        return self.dictation.seconds >= LONGEST_SECONDS

    def heard(self) -> Heard:
        heard = self.dictation.finish().result()
        if not heard.text:
            # A system that refuses the microphone, as macOS does, sends pure silence.
            raise VoiceError("no_speech" if any(self.sound.samples) else "only_silence")
        return heard


def record(stop: Event, meter: Meter, *, until_pause: bool) -> Take:
    dictation, samples = Dictation(), bytearray()
    with microphone() as periods:
        for period in periods:
            samples += period
            dictation.add(period)
            meter(_loudness(period))
            gave_up = not dictation.has_begun and dictation.seconds > WAIT_FOR_SPEECH
            is_over = until_pause and (dictation.has_ended or gave_up)
            if stop.is_set() or is_over or dictation.seconds >= LONGEST_SECONDS:
                break
    return Take(Sound(bytes(samples), HEARING_RATE), dictation)


def overhear(
    stop: Event, meter: Meter, is_deaf: Callable[[], bool], tell: Callable[[Future[Heard]], object]
) -> None:
    """Tells of each stretch of speech, and last of the silence at the end. No sound is kept."""
    dictation = Dictation()
    with microphone() as periods:
        for period in periods:
            if stop.is_set():
                break
            meter(_loudness(period))
            dictation.add(bytes(len(period)) if is_deaf() else period)
            if dictation.has_ended:
                tell(dictation.finish())
                dictation = Dictation()
                # The pause that ended it is the start of the next silence.
                dictation.seconds = FINAL_PAUSE
    tell(dictation.finish())


def hear_file(path: Path) -> Heard:
    try:
        # As an open file, or FFmpeg would take a name such as "http:…" for an address.
        with path.open("rb") as file:
            samples = _samples_in(file, path)
    except (av.FFmpegError, IndexError):
        raise VoiceError("not_audio", file=path) from None
    except FileNotFoundError:
        raise VoiceError("file_missing", file=path) from None
    except OSError as error:
        raise VoiceError("file_unreadable", file=path, reason=error.strerror) from None
    dictation = Dictation()
    dictation.add(samples)
    if not (heard := dictation.finish().result()).text:
        raise VoiceError("no_speech_in_file", file=path)
    return heard


def _samples_in(file: BinaryIO, path: Path) -> bytes:
    """The length is counted as it is decoded, because a header need not say."""
    samples, resampler = bytearray(), av.AudioResampler("s16", "mono", HEARING_RATE)
    # A playlist must not send FFmpeg to other files, or to the network.
    with av.open(file, "r", options={"protocol_whitelist": "none"}, **_ANY_TAGS) as container:
        for frame in chain(container.decode(audio=0), [None]):
            samples += b"".join(it.to_ndarray().tobytes() for it in resampler.resample(frame))
            if len(samples) > (LONGEST_SECONDS + 1) * HEARING_RATE * SAMPLE_BYTES:
                raise VoiceError("audio_too_long", file=path, minutes=LONGEST_SECONDS // 60)
    return bytes(samples)


def _loudness(samples: bytes) -> float:
    power = float((as_floats(samples) ** 2).mean())
    return max(1 - 10 * log10(power or 1e-12) / QUIETEST_DECIBELS, 0)
