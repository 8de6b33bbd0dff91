"""The app's one speaker and one microphone. Cancelling a verb stops it.

The engines are slow to import, so that is done on the thread that uses them.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from enum import StrEnum
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, TypeVar

from textual.app import App
from textual.signal import Signal

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.practice.heard import Heard
from wordladder_tui.voice.models import VoiceError, require_voice
from wordladder_tui.voice.sound import LONGEST_SECONDS, Sound

if TYPE_CHECKING:
    from wordladder_tui.voice.recording import Take

T = TypeVar("T")
METER_CELLS = 6


class Microphone(StrEnum):
    OPENING = "opening"
    LISTENING = "listening"
    CLOSED = "closed"


class Voice:
    def __init__(self, app: App[None], warn: Callable[[Phrase], object]) -> None:
        self._app, self._warn = app, warn
        self.changed = Signal[None](app, "voice")
        self.microphone = Microphone.CLOSED
        self.loudness = deque[float](maxlen=METER_CELLS)
        self.is_speaking = self.is_transcribing = False
        self.last_take: Sound | None = None
        """The only sound that is kept, and only in memory."""
        self._hushed, self._closing = Event(), Event()
        self._speaker_turn, self._microphone_turn = asyncio.Lock(), asyncio.Lock()
        self._between_takes = asyncio.Event()
        self._between_takes.set()

    # Speaking

    async def say(self, text: str, voice: int = 0, *, slow: bool = False) -> bool:
        """After whatever is being said. False if it could not be."""

        def sounds() -> Iterable[Sound]:
            from wordladder_tui.voice.synthesis import synthesize

            return synthesize(text, voice, slow=slow)

        return await self._play(sounds)

    async def replay(self, then: str | None) -> None:
        """The last take, and then the model's."""
        hushed, take = self._hushed, self.last_take
        if take and await self._play(lambda: [take]) and then and not hushed.is_set():
            await self.say(then)

    def hush(self) -> None:
        self._hushed.set()
        self._hushed = Event()

    async def _play(self, sounds: Callable[[], Iterable[Sound]]) -> bool:
        hushed = self._hushed

        def play() -> None:
            from wordladder_tui.voice.devices import play

            play(sounds(), hushed)

        async with self._speaker_turn, self._reporting():
            require_voice()
            await self._between_takes.wait()
            self._show(is_speaking=True)
            try:
                await _in_thread(play, self.hush)
            finally:
                self._show(is_speaking=False)
            return True
        return False

    # Listening

    async def take(self, *, until_pause: bool) -> Heard | None:
        def record(closing: Event, meter: Callable[[float], object]) -> "Take":
            from wordladder_tui.voice.recording import record

            return record(closing, meter, until_pause=until_pause)

        self.hush()
        async with self._reporting():
            self._between_takes.clear()
            try:
                take = await self._with_microphone(record)
            finally:
                self._between_takes.set()
            self.last_take = take.sound
            if take.was_cut_short:
                self._warn(say("voice.cut_short", minutes=LONGEST_SECONDS // 60))
            self._show(is_transcribing=True)
            try:
                return await _in_thread(take.heard, lambda: None)
            finally:
                self._show(is_transcribing=False)
        return None

    async def overhear(self, note: Callable[[Heard], object]) -> None:
        """Until the microphone is closed. The last words may be noted after that."""

        def tell(heard: Future[Heard]) -> None:
            heard.add_done_callback(lambda _: self._app.call_later(deliver, heard))

        def deliver(heard: Future[Heard]) -> None:
            try:
                note(heard.result())
            except VoiceError as error:
                self._warn(explain(error))
                self.close_microphone()

        def overhear(closing: Event, meter: Callable[[float], object]) -> None:
            from wordladder_tui.voice.recording import overhear

            overhear(closing, meter, lambda: self.is_speaking, tell)

        async with self._reporting():
            await self._with_microphone(overhear)

    def close_microphone(self) -> None:
        self._closing.set()

    async def _with_microphone(self, use: Callable[[Event, Callable[[float], object]], T]) -> T:
        """The screen says that it is open from before it opens until after it has closed."""
        require_voice()
        self.close_microphone()
        self._closing = closing = Event()
        meter = partial(self._app.call_later, self._show_loudness)
        async with self._microphone_turn:
            self.loudness.clear()
            self._show(microphone=Microphone.OPENING)
            try:
                return await _in_thread(partial(use, closing, meter), closing.set)
            finally:
                self._show(microphone=Microphone.CLOSED)

    def _show_loudness(self, loudness: float) -> None:
        if self.microphone is not Microphone.CLOSED:
            self.loudness.append(loudness)
            self._show(microphone=Microphone.LISTENING)

    def _show(self, **state: object) -> None:
        vars(self).update(state)
        self.changed.publish(None)

    @asynccontextmanager
    async def _reporting(self) -> AsyncIterator[None]:
        try:
            yield
        except VoiceError as error:
            self._warn(explain(error))


async def _in_thread(work: Callable[[], T], stop: Callable[[], object]) -> T:
    """If cancelled, it stops the work and waits for it, so that no device outlives its notice."""
    task = asyncio.ensure_future(asyncio.to_thread(work))
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        stop()
        with suppress(VoiceError):
            await task
        raise
