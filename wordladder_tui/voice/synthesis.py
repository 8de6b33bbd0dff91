"""Text to sound."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import onnxruntime
from piper import PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from wordladder_tui.base.system import SYSTEM, system
from wordladder_tui.voice.models import Model, VoiceError, models
from wordladder_tui.voice.pronunciation import sentences_to_say
from wordladder_tui.voice.sound import Sound

_NOT_SOUNDS = frozenset(" ˈˌː.,?!:;")

SLOW = 1.5
"""How much longer each sound lasts."""
LONGEST_ESPEAK_PATH = {"linux": 160, "macos": 160, "windows": 230}
BETWEEN_SENTENCES = 0.25
TIME_TO_REPEAT = 1.3
"""The pause after a line, as a multiple of its length."""


def synthesize(text: str, voice: int = 0, *, slow: bool = False) -> Iterator[Sound]:
    """A sentence at a time, so that the first can play while the next is made."""
    voices = models("voice")
    piper = _load(voices[voice % len(voices)])
    config = SynthesisConfig(length_scale=SLOW if slow else None)
    for sentence in sentences_to_say(text):
        for chunk in piper.synthesize(sentence, config):
            yield Sound(chunk.audio_int16_bytes, chunk.sample_rate)
            yield Sound.silence(BETWEEN_SENTENCES)


def phonemes(text: str) -> str:
    """How it sounds, without stress or spaces."""
    sentences = _load(models("voice")[-1]).phonemize(text)
    return "".join(sound for sounds in sentences for sound in sounds if sound not in _NOT_SOUNDS)


def with_pauses_to_repeat(lines: Iterable[str]) -> Iterator[Sound]:
    for line in lines:
        sounds = list(synthesize(line))
        yield from sounds
        yield Sound.silence(TIME_TO_REPEAT * sum(it.seconds for it in sounds) + 1)


@cache
def _load(model: Model) -> PiperVoice:
    onnxruntime.disable_telemetry_events()
    espeak = _espeak_folder()
    with model.loading() as folder:
        return PiperVoice.load(folder / model.files[0].name, espeak_data_dir=espeak)


def _espeak_folder() -> str:
    """Checked first, because eSpeak ends the whole process when it cannot open its data."""
    name = system.plain_path(ESPEAK_DATA_DIR)
    is_spelled_well = name.isascii() or SYSTEM != "windows"
    fits = len(name.encode()) < LONGEST_ESPEAK_PATH[SYSTEM]
    if not (is_spelled_well and fits and Path(name, "phontab").is_file()):
        raise VoiceError("voice_folder", folder=ESPEAK_DATA_DIR)
    return name
