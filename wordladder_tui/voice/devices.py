"""The system's default speaker and microphone."""

import ctypes
import re
from array import array
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Event
from typing import Any

import miniaudio

from wordladder_tui.voice.models import VoiceError
from wordladder_tui.voice.sound import HEARING_RATE, SAMPLE_BYTES, Sound

# Left to itself, miniaudio falls back to a device that plays nothing and hears nothing.
_BACKENDS = [miniaudio.Backend[it] for it in ("WASAPI", "COREAUDIO", "PULSEAUDIO", "ALSA")]
_NO_HARDWARE = re.compile(r"(?i)^(?:monitor of |discard all samples|null$)|(?:dummy|null) output")
"""What ALSA, PulseAudio and PipeWire list even with no sound card."""
_PERIOD_MS, _PERIODS = 60, 4
_PATIENCE = 3
"""Seconds without a word from a device, after which it has gone."""

# ALSA prints its complaints straight onto the screen, over the app.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)
with suppress(OSError):
    _alsa = ctypes.CDLL("libasound.so.2")
    _alsa.snd_lib_error_set_handler(_IGNORE)


def play(sounds: Iterable[Sound], stop: Event) -> None:
    """Sounds of one rate. It returns when they have been heard, or soon after `stop` is set."""
    sounds = iter(sounds)
    if stop.is_set() or not (first := next(sounds, None)):
        return
    waiting, asked = bytearray(first.samples), SimpleQueue[bool]()

    def feed() -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            period = bytes(waiting[: frames * SAMPLE_BYTES])
            del waiting[: len(period)]
            asked.put(True)
            frames = yield period

    def wait_a_period() -> None:
        while not asked.empty():
            asked.get()
        _next_from(asked, "speaker_lost")

    with _running(miniaudio.PlaybackDevice, first.rate, feed(), "no_speaker"):
        while not stop.is_set() and (sound := next(sounds, None)):
            waiting += sound.samples
        # What has been handed over is still in the device's buffer.
        periods_left = _PERIODS + 1
        while periods_left and not stop.is_set():
            wait_a_period()
            periods_left -= not waiting


@contextmanager
def microphone() -> Iterator[Iterator[bytes]]:
    """Open for the block, which reads it a period at a time."""
    periods = SimpleQueue[bytes]()

    def take() -> "Generator[None, array[int], None]":
        while True:
            periods.put(bytes((yield)))

    with _running(miniaudio.CaptureDevice, HEARING_RATE, take(), "no_microphone"):
        yield iter(lambda: _next_from(periods, "microphone_lost"), None)


def device_names() -> tuple[list[str], list[str]]:
    """The real speakers and microphones. None is opened."""
    try:
        devices = miniaudio.Devices(_BACKENDS)
        speakers, microphones = devices.get_playbacks(), devices.get_captures()
    except miniaudio.MiniaudioError:
        return [], []
    return _real(speakers), _real(microphones)


def _real(devices: Iterable[dict[str, Any]]) -> list[str]:
    return [it["name"] for it in devices if not _NO_HARDWARE.search(it["name"])]


@contextmanager
def _running(kind: Any, rate: int, callback: Iterator[object], cause: str) -> Iterator[None]:
    next(callback)
    try:
        with kind(
            nchannels=1,
            sample_rate=rate,
            buffersize_msec=_PERIOD_MS,
            callback_periods=_PERIODS,
            backends=_BACKENDS,
            app_name="wordladder-tui",
        ) as device:
            device.start(callback)
            yield
    except miniaudio.MiniaudioError:
        raise VoiceError(cause) from None


def _next_from(queue: SimpleQueue[Any], cause: str) -> Any:
    try:
        return queue.get(timeout=_PATIENCE)
    except Empty:
        raise VoiceError(cause) from None
