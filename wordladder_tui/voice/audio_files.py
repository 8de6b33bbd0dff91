"""Hearing a recording."""

from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import av

from wordladder_tui.practice.heard import Heard
from wordladder_tui.voice.dictation import Dictation
from wordladder_tui.voice.models import VoiceError
from wordladder_tui.voice.sound import HEARING_RATE, LONGEST_SECONDS, SAMPLE_BYTES
from wordladder_tui.voice.terms import Terms

# Before PyAV 19, which dropped this option, a title that is not UTF-8 is an error without it.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "ignore"} if av.__version__ < "19" else {}


def hear_file(path: Path, terms: Terms) -> Heard:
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
    dictation = Dictation(terms)
    dictation.add(samples)
    if not (heard := dictation.finish()).text:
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
