"""The app's one speaker and one microphone.

The engines are slow to import, so that is done on the thread that uses them.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from functools import partial
from itertools import takewhile
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from textual.signal import Signal

from wordladder_tui.base.strings import explain
from wordladder_tui.practice.heard import Heard
from wordladder_tui.problems.problem import Problem
from wordladder_tui.voice.models import VoiceError, has_voice, require_voice
from wordladder_tui.voice.sound import Sound

if TYPE_CHECKING:
    from wordladder_tui.ui.state import SharedState

METER_CELLS, METER_LEVELS = 4, 7
LISTENING = "listening"


class Microphone(StrEnum):
    OPENING = "opening"
    LISTENING = "listening"
    CLOSED = "closed"


class Hearer(NamedTuple):
    problem: Problem | None
    """Whose terms are likely."""
    patience: float
    note: Callable[[Heard, bool], object]
    """Is given each turn, and whether it was cut short by the microphone's closing."""


class Voice:
    def __init__(self, app: "SharedState") -> None:
        self._app = app
        self.changed = Signal[None](app, "voice")
        self.microphone = Microphone.CLOSED
        self.levels = deque([0] * METER_CELLS, METER_CELLS)
        self.is_speaking = self.is_mid_turn = False
        self.words = ""
        """Of the turn so far."""
        self.last_take: Sound | None = None
        """The only sound that is kept, and only in memory."""
        self._hearers: list[Hearer] = []
        """The last one is heard."""
        self._hushed, self._closing, self._end_turn = Event(), Event(), Event()
        self._speaker_turn, self._floor_is_free = asyncio.Lock(), asyncio.Event()
        self._floor_is_free.set()
        self._is_listening = self._speaker_failed = self._microphone_failed = False
        self._has_had_sound = False

    # Speaking

    @property
    def can_speak(self) -> bool:
        return not self._speaker_failed and has_voice()

    async def say(self, text: str, voice: int = 0, *, slow: bool = False) -> bool:
        """After whatever is being said, by the app or the learner. False if it could not be."""

        def sounds() -> Iterable[Sound]:
            from wordladder_tui.voice.synthesis import synthesize

            return synthesize(text, voice, slow=slow)

        return await self._play(sounds)

    async def replay(self, then: str) -> None:
        """The last take, and then the model's."""
        hushed, take = self._hushed, self.last_take
        if take and await self._play(lambda: [take]) and not hushed.is_set():
            await self.say(then)

    def hush(self) -> None:
        self._hushed.set()
        self._hushed = Event()

    def cut_in(self) -> bool:
        """Interrupts the app, or ends the learner's turn. False if neither is talking."""
        if self.is_speaking:
            self.hush()
        elif self.is_mid_turn:
            self._end_turn.set()
        return self.is_speaking or self.is_mid_turn

    async def _play(self, sounds: Callable[[], Iterable[Sound]]) -> bool:
        hushed = self._hushed

        def play() -> None:
            from wordladder_tui.voice.devices import play

            require_voice()
            play(sounds(), hushed)

        async with self._speaker_turn:
            await self._floor_is_free.wait()
            self._show(is_speaking=True)
            self._speaker_failed = not await self._in_thread(play, self.hush, is_speaking=False)
        return not self._speaker_failed

    # Listening

    @property
    def is_wanted(self) -> bool:
        """Whether something on screen would take speech."""
        return bool(self._hearers)

    def listen(self, hearer: Hearer) -> None:
        if has_voice():
            self._hearers.append(hearer)
            self.reopen()

    def stop_listening(self, hearer: Hearer) -> None:
        if hearer in self._hearers:
            self._hearers.remove(hearer)
            self.reopen()

    def switch_microphone(self) -> None:
        """It stays as it is left, in later launches too. It may be a VoiceError."""
        require_voice()
        is_on, self._microphone_failed = self._may_listen, False
        self._app.change_settings(microphone_on=not is_on)
        self.reopen()

    def reopen(self) -> None:
        """Closes the microphone, and opens it again if it is still wanted."""
        self._closing.set()
        self._show()
        if not self._is_listening and self._app.is_running:
            self._is_listening = True
            self._app.run_worker(self._keep_listening, group=LISTENING)  # type: ignore[arg-type]

    @property
    def _may_listen(self) -> bool:
        return self._app.settings.microphone_on and not self._microphone_failed

    async def _keep_listening(self) -> None:
        """The screen says that it is open from before it opens until after it has closed."""
        while self._hearers and self._may_listen:
            self._closing = closing = Event()
            self._show(microphone=Microphone.OPENING)
            hear = partial(self._hear, self._hearers[-1], closing)
            closed = {"microphone": Microphone.CLOSED, "is_mid_turn": False, "words": ""}
            self._microphone_failed = not await self._in_thread(hear, closing.set, **closed)
        self._is_listening = False

    def _hear(self, hearer: Hearer, closing: Event) -> None:
        from wordladder_tui.voice.devices import microphone
        from wordladder_tui.voice.ear import Ear
        from wordladder_tui.voice.terms import terms_of

        def periods() -> Iterator[bytes]:
            with microphone() as arriving:
                yield from takewhile(lambda _: not closing.is_set(), arriving)
            self._app.call_later(self._note_closed, closing)

        wait = self._app.settings.turn_wait * hearer.patience
        watch = partial(self._app.call_later, self._watch)
        ear = Ear(terms_of(hearer.problem), wait, lambda: self.is_speaking, watch, self._end_turn)
        for heard, take in ear.turns(periods()):
            self._app.call_later(self._deliver, hearer, heard, take, closing.is_set())

    def _note_closed(self, closing: Event) -> None:
        """Its last words may still be with the recognizer."""
        if closing is self._closing:
            self._show(microphone=Microphone.CLOSED)

    def _deliver(self, hearer: Hearer, heard: Heard, take: Sound, was_cut: bool) -> None:
        # A system that refuses the microphone, as macOS does, sends pure silence.
        if not (self._has_had_sound or was_cut or any(take.samples)):
            self._app.tell(explain(VoiceError("only_silence")), "warning")
        self._has_had_sound |= not was_cut
        self.last_take = take if heard.text else self.last_take
        hearer.note(heard, was_cut)

    def _watch(self, loudness: float, is_mid_turn: bool, words: str | None) -> None:
        """A silent microphone repaints nothing."""
        if self.microphone is Microphone.CLOSED:
            return
        before = (self.microphone, [*self.levels], self.is_mid_turn, self.words)
        self.levels.append(round(loudness * METER_LEVELS))
        words = (words or self.words) if is_mid_turn else ""
        if before != (Microphone.LISTENING, [*self.levels], is_mid_turn, words):
            self._show(microphone=Microphone.LISTENING, is_mid_turn=is_mid_turn, words=words)

    def _show(self, **state: object) -> None:
        vars(self).update(state)
        (self._floor_is_free.clear if self.is_mid_turn else self._floor_is_free.set)()
        self.changed.publish(None)

    async def _in_thread(
        self, work: Callable[[], None], stop: Callable[[], object], **afterwards: object
    ) -> bool:
        """False if it failed. If cancelled, it stops the work, so no device outlives its notice."""
        task = asyncio.ensure_future(asyncio.to_thread(work))
        try:
            await asyncio.shield(task)
        except asyncio.CancelledError:
            stop()
            with suppress(VoiceError):
                await task
            raise
        except VoiceError as error:
            self._app.tell(explain(error), "warning")
            return False
        finally:
            self._show(**afterwards)
        return True
