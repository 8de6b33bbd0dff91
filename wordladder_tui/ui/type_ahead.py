"""Input waits its turn, so that a key reaches whatever the key before it opened.

Textual sends a key to the focused widget as soon as it is read. A binding runs only when its key
has bubbled up to the app, and the mounting and focusing that follow take many more messages. By
then the next keys have gone to the old widget.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from weakref import WeakSet

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.widget import Widget
from textual.worker import Worker

WEIGHING = "weighing"
AWAITED_GROUPS = {"search", "form", WEIGHING}
"""Workers that are usually over in a blink, and whose result the next key is meant for."""
PATIENCE_SECONDS = 1.0
"""After this long such a worker no longer holds the keys."""
IMPATIENT_KEYS = {"escape", "ctrl+c", "ctrl+q"}
"""Pressed during that wait, these end it at once. They still keep their place in the order."""
QUIET_TURNS = 25
"""More than mounting a widget takes between one message and the next."""
MOST_TURNS = 1000
"""Of the event loop, so that a task which never rests cannot lock the keyboard."""


def is_fresh_input(event: events.Event) -> bool:
    """From the terminal, as opposed to bubbling back up from a widget."""
    return isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded


async def _nothing_left_to_run(app: App[None]) -> None:
    """Yield until no message has moved for many turns of the event loop.

    Empty queues alone would not do: they are empty while a handler is half way through a mount,
    and never empty behind one that awaits a dialog.
    """
    nodes: list[DOMNode] = []
    waiting, quiet = None, 0
    for _ in range(MOST_TURNS):
        if quiet == 0:
            screens = app.screen_stack[-1:]
            nodes = [app, *(node for top in screens for node in top.walk_children(with_self=True))]
        before, waiting = waiting, [node.message_queue_size for node in nodes]
        quiet = quiet + 1 if waiting == before else 0
        if quiet == QUIET_TURNS:
            return
        await asyncio.sleep(0)


class TypeAhead:
    """Delivers each event once the effects of the one before have settled."""

    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._waiting: deque[events.Event] = deque()
        self._delivering = False
        self._awaited: WeakSet[Worker[object]] = WeakSet()
        self._worker_wait: asyncio.Future[object] | None = None
        self._laid_out_for: Widget | None = None

    def add(self, event: events.Event) -> None:
        self._waiting.append(event)
        if self._worker_wait and isinstance(event, events.Key) and event.key in IMPATIENT_KEYS:
            self._worker_wait.cancel()
        if not self._delivering:
            self._delivering = True
            # In a worker, because the app's own queue has to run the bindings meanwhile.
            self._app.run_worker(self._deliver_all, group="type-ahead")  # type: ignore[arg-type]

    async def _deliver_all(self) -> None:
        await self._settle()
        while self._waiting and self._app.is_running:
            await self._deliver(self._waiting.popleft())
            await self._settle()
        self._delivering = False

    async def _settle(self) -> None:
        await _nothing_left_to_run(self._app)
        while self._lay_out_new_focus() or await self._await_a_worker():
            await _nothing_left_to_run(self._app)

    def _lay_out_new_focus(self) -> bool:
        """Without waiting for the next frame: a widget that has no size yet cannot scroll."""
        if not self._app.is_running:
            return False
        screen = self._app.screen
        if (target := screen.focused or screen) is self._laid_out_for:
            return False
        self._laid_out_for = target
        screen._on_timer_update()
        return True

    async def _await_a_worker(self) -> bool:
        for worker in self._app.workers:
            if worker.group in AWAITED_GROUPS and worker not in self._awaited:
                self._awaited.add(worker)
                # Shielded, or giving up the wait would cancel the worker.
                self._worker_wait = asyncio.shield(worker.wait())
                await asyncio.wait([self._worker_wait], timeout=PATIENCE_SECONDS)
                self._worker_wait.cancel()
                return True
        return False
