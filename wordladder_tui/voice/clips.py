"""A line as a small MP3, for a flash card."""

import io
from contextlib import suppress
from hashlib import sha256

import av

from wordladder_tui.base.folders import cache_folder, write_atomically
from wordladder_tui.voice.models import models
from wordladder_tui.voice.pronunciation import sentences_to_say
from wordladder_tui.voice.sound import SAMPLE_BYTES, SPEAKING_RATE
from wordladder_tui.voice.synthesis import synthesize

BIT_RATE = 48_000


def clip_of(text: str) -> bytes:
    """Kept, because no two takes are alike, and Anki would store every one."""
    recipe = repr((models("voice")[0].files[0].sha256, list(sentences_to_say(text))))
    path = cache_folder() / "clips" / f"{sha256(recipe.encode()).hexdigest()}.mp3"
    with suppress(OSError):
        return path.read_bytes()
    samples = b"".join(it.samples for it in synthesize(text))
    clip = _as_mp3(samples) if samples else b""
    with suppress(OSError):
        write_atomically(path, clip)
    return clip


def _as_mp3(samples: bytes) -> bytes:
    frame = av.AudioFrame("s16", "mono", len(samples) // SAMPLE_BYTES)
    frame.planes[0].update(samples)
    frame.sample_rate = SPEAKING_RATE
    data = io.BytesIO()
    with av.open(data, "w", format="mp3") as file:
        stream = file.add_stream("mp3", SPEAKING_RATE, layout="mono", bit_rate=BIT_RATE)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return data.getvalue()
