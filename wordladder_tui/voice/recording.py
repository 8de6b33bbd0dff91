"""Hearing the learner: one take, all that they say while they code, or a file."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import accumulate
from math import log10
from pathlib import Path
from threading import Event
from typing import BinaryIO

import av
from faster_whisper import decode_audio

from wordladder_tui.practice.heard import Heard
from wordladder_tui.voice.devices import microphone
from wordladder_tui.voice.dictation import FINAL_PAUSE, Dictation
from wordladder_tui.voice.models import VoiceError
from wordladder_tui.voice.recognition import as_floats
from wordladder_tui.voice.sound import HEARING_RATE, LONGEST_SECONDS, Sound

WAIT_FOR_SPEECH = 10
QUIETEST_DECIBELS = -55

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
            if _is_too_long(file):
                raise VoiceError("audio_too_long", file=path, minutes=LONGEST_SECONDS // 60)
            file.seek(0)
            floats = decode_audio(file, HEARING_RATE)
    except (av.FFmpegError, IndexError):
        raise VoiceError("not_audio", file=path) from None
    except FileNotFoundError:
        raise VoiceError("file_missing", file=path) from None
    except OSError as error:
        raise VoiceError("file_unreadable", file=path, reason=error.strerror) from None
    dictation = Dictation()
    dictation.add((floats * 2**15).astype("int16").tobytes())
    if not (heard := dictation.finish().result()).text:
        raise VoiceError("no_speech_in_file", file=path)
    return heard


def _is_too_long(file: BinaryIO) -> bool:
    """Counted, because a header need not say."""
    # A playlist must not send FFmpeg to other files, or to the network.
    options = {"protocol_whitelist": "none"}
    with av.open(file, "r", options=options, metadata_errors="ignore") as container:
        seconds = accumulate(it.samples / it.sample_rate for it in container.decode(audio=0))
        return any(it > LONGEST_SECONDS + 1 for it in seconds)


def _loudness(samples: bytes) -> float:
    power = float((as_floats(samples) ** 2).mean())
    return max(1 - 10 * log10(power or 1e-12) / QUIETEST_DECIBELS, 0)
